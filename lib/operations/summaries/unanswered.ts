import { FAILURES } from "@/lib/core/vocabulary/failures";
import { type Draft, LEFT_ON } from "@/lib/journal/summaries/draft";
import { isTyped, noted, placeOfTurn, quote } from "./note";
import type { Turn } from "./turns";

const UNANSWERED = `${LEFT_ON} unanswered`;
const MOST_KEPT = 4;

/** Why a typed message still wants an answer from a person, if it does. */
function whyUnanswered(
  { failure, reply, trigger, product, commands }: Turn,
  next: Turn | undefined,
): string | undefined {
  if (trigger.kind === "annotation") return;
  if (!reply || failure === "paused" || failure === "switched_off")
    return "Wrote this for staff, and has had no reply.";
  if (failure === "no_answer")
    return product && commands.some(({ type }) => type === "product_question")
      ? `Asked something about ${product} that we have no answer to on record.`
      : "Asked something that we have no answer to on record.";
  // An empty search is told with what was wanted. A misreading is over once the buyer has put it another way.
  const wasRephrased = next && !next.failure && !next.rule && next.tools.length > 0;
  if (!failure || failure === "no_results" || FAILURES[failure].miss !== "failed" || wasRephrased) return;
  if (failure === "out_of_scope") return "The assistant took this to have nothing to do with the shop.";
  return failure === "unclear" ? "The assistant did not understand this." : "The assistant failed on this.";
}

/** They stay open, from one run to the next, until staff write to the buyer. */
export function unansweredIn(turns: readonly Turn[], earlier: readonly Draft[], staffWroteAt: number): Draft[] {
  const fresh = turns.flatMap((turn, index) => {
    const { message, position } = turn;
    const text = message && isTyped(message) && whyUnanswered(turn, turns[index + 1]);
    if (!text) return [];
    const note = { about: `${UNANSWERED} ${position}`, topic: "Unanswered", text, quotation: quote(message) };
    return noted("open", placeOfTurn(turn), note);
  });
  return [...earlier.filter(({ about }) => about.startsWith(UNANSWERED)), ...fresh]
    .filter(({ firstPosition }) => firstPosition > staffWroteAt)
    .slice(-MOST_KEPT);
}
