import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { GoalChange } from "@/lib/core/vocabulary/goals";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import { clear, set } from "@/lib/core/vocabulary/patches";
import { type CommandFlow, type SignalFlow, write } from "@/lib/engine/flow";
import { WITH_STAFF } from "./escalate";
import { t } from "./messages";
import { offerToResume } from "./offer-to-resume";
import { askForEmail, caseClosed, caseOpenAgain, emailNoted, ratingNoted } from "./replies";

const RATINGS = [1, 2, 3, 4, 5] as const;

export const caseResolved: SignalFlow<"case_resolved"> = async ({ caseId }, scene, call) => {
  // Another case has opened since, so the team is not done after all.
  if (scene.paused.caseId) return {};
  const done: GoalChange = { op: "complete", kind: "support" };
  const { knownToBuyer, askForRating } = (await call("read_case", { caseId })).value;
  if (!knownToBuyer) return { goals: [done] };

  const options = (askForRating ? RATINGS : []).map((rating): { label: string; command: Command } => ({
    label: t(`button.rating.${rating}`),
    command: { type: "rate_support", caseId, rating },
  }));
  const { say, goals, question } = await offerToResume(scene, call);
  return {
    say: [caseClosed(options.map(({ label, command }) => choice(label, command))), ...say],
    goals: [done, ...goals],
    patches: [set("unhelped", 0), set("question", askForRating ? { ...question, topic: "rating", options } : question)],
  };
};

/** Silent if it is resolved again already, or if the buyer never heard that it was closed. */
export const caseReopened: SignalFlow<"case_reopened"> = async ({ caseId }, { paused, goals }, call) => {
  if (paused.caseId !== caseId || goals.some(({ kind }) => kind === "support")) return {};
  if (!(await call("read_case", { caseId })).value.knownToBuyer) return {};
  return { say: [caseOpenAgain()], goals: [WITH_STAFF], patches: [clear("question")] };
};

export const rateSupport: CommandFlow<"rate_support"> = async ({ caseId, rating }, { state: { question } }, call) => {
  const refusal = await call("read_refusal", { type: "rate_case" });
  return {
    say: [ratingNoted({ refusal }, rating)],
    writes: refusal.value ? [] : [write("rate_case", { caseId, rating })],
    // The offer to go on came in the same reply, and still stands.
    patches:
      question?.topic === "rating"
        ? [set("question", question.yes ? { topic: "go_on", yes: question.yes } : null)]
        : [],
    outcome: "same_question",
  };
};

const ASK_FOR_EMAIL = set("question", {
  topic: "reply_email",
  fill: { command: { type: "leave_email" }, field: "email", expects: "email" },
});

export const leaveEmail: CommandFlow<"leave_email"> = async (command) => {
  if (!command.email) return { say: [askForEmail()], patches: [ASK_FOR_EMAIL] };
  const email = emailSchema.safeParse(command.email).data;
  return email
    ? { say: [emailNoted(true)], writes: [write("remember_email", { email })] }
    : { say: [emailNoted(false)], patches: [ASK_FOR_EMAIL], failure: "invalid_input" };
};
