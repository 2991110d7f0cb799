import { z } from "zod";
import { truncate } from "@/lib/core/text";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { question } from "@/lib/understanding/model/arguments";
import { offer } from "@/lib/understanding/model/offer";
import { storeQuestion } from "./flows";
import { TOOLS } from "./tools";

export { orAnArticle } from "./flows";

const names = {
  commands: [z.object({ type: z.literal("store_question"), question: z.string().max(500) })],
  tools: TOOLS,
};

function asking(question: string): CommandOf<"store_question"> {
  return { type: "store_question", question: truncate(question, 500) };
}

export const shopQuestions: Declaration<typeof names> & Reads = {
  ...names,
  area: "Questions about the shop",
  offers: {
    store_question: offer(
      "Asks about the shop, and wants nothing done yet: shipping, returns, payment, hours, offers, policies",
      { question: question("the question, if the message also asks other things") },
      ({ question }, { message }) => asking(question ?? message),
    ),
  },
  readers: { store_question: ({ text }) => asking(text) },
  listedQuestion: asking,
  intentTraits: { may_ask_to_pay: ["store_question"] },
  flows: { store_question: storeQuestion },
  traits: { opening: ["store_question"] },
};
