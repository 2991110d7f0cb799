import { z } from "zod";
import { truncate } from "@/lib/core/text";
import type { Declaration } from "@/lib/engine/feature";
import { leaderOf } from "@/lib/features/order-goods";
import type { Reader, Reads } from "@/lib/understanding/choose/heard";
import { oneOf } from "@/lib/understanding/model/arguments";
import { offer } from "@/lib/understanding/model/offer";
import { getHelp, topicSchema } from "./flow";

const names = { commands: [z.object({ type: z.literal("get_help"), topic: topicSchema, about: z.string().max(500) })] };

const readHelp: Reader = ({ intent, text }) => ({
  type: "get_help",
  topic: topicSchema.parse(intent),
  about: truncate(text, 500),
});

export const serviceProblems: Declaration<typeof names> & Reads = {
  ...names,
  area: "Problems",
  offers: {
    get_help: offer(
      "Has trouble with their account, the site or paying, or complains of the shop",
      { topic: oneOf(topicSchema.options) },
      ({ topic = "complaint" }, { message }) => ({ type: "get_help", topic, about: truncate(message, 500) }),
    ),
  },
  readers: { account_help: readHelp, site_problem: readHelp, complaint: readHelp },
  continues: (earlier, later) =>
    leaderOf(earlier, later, "account_help", ["account_help", "site_problem", "complaint", "remark"]) ||
    leaderOf(earlier, later, "site_problem", ["site_problem", "complaint", "remark"]) ||
    leaderOf(earlier, later, "request_human", ["complaint"]) ||
    leaderOf(earlier, later, "complaint", ["complaint", "remark"]),
  flows: { get_help: getHelp },
  traits: { opening: ["get_help"] },
};
