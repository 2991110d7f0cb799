import { z } from "zod";
import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { type CommandFlow, joinSteps, type OutputOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { escalate, handedOver } from "@/lib/features/handoff";
import { orAnArticle } from "@/lib/features/shop-questions";
import { t } from "./messages";

export const topicSchema = z.enum(["account_help", "site_problem", "complaint", "billing_problem"]);
type Topic = z.infer<typeof topicSchema>;

const CASES: Record<Topic, { title: string; tag: string }> = {
  account_help: { title: "Needs help with their account", tag: "account" },
  site_problem: { title: "Says that the site is slow or broken", tag: "site" },
  complaint: { title: "Has a complaint", tag: "complaint" },
  billing_problem: { title: "Cannot pay", tag: "billing" },
};

const passedOn = template("help.passed_on", 1, ({ handoff }: { handoff: OutputOf<"read_handoff"> }, topic: Topic) =>
  handedOver(t("help.passed_on", { topic }), handoff.team, t("help.passed_on.meanwhile", { topic })),
);

const orAPerson = phrase("help.or_a_person", 1, () => ({
  text: t("help.or_a_person"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const getHelp: CommandFlow<"get_help"> = async ({ topic, about }, _, call) => {
  const answered = await orAnArticle({ failure: "no_answer" }, about, call);
  if (!answered.failure) return joinSteps(answered, { say: [orAPerson()] });
  const step = await escalate({ rule: topic, ...CASES[topic] }, ({ handoff }) => passedOn({ handoff }, topic), call);
  return { ...step, outcome: "aside" };
};
