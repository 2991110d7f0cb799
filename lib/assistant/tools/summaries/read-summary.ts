import { tool } from "@/lib/assistant/tools/tool";
import type { Recap } from "@/lib/core/vocabulary/summaries";
import { readEventsBetween } from "@/lib/journal/queries";
import { readSummary as readStored } from "@/lib/journal/summaries/queries";

const QUOTATIONS_FOLLOWED = 5;
/** Fewer words ("the second one", "yes please") mean nothing once their context is gone. */
const LEAST_WORDS = 4;

/** An entry's own text proves nothing, so it is left out: only its quotation is followed back to the journal. */
export const readSummary = tool(async ({ tx, actor, position }, _: null): Promise<Recap> => {
  const { state, entries } = await readStored(tx, actor.conversationId, position);
  const quotations = entries
    .flatMap(({ session, quotation }) => (session < actor.session && quotation ? [quotation] : []))
    .filter(({ text }) => text.split(/\s+/).length >= LEAST_WORDS);
  for (const quotation of quotations.slice(-QUOTATIONS_FOLLOWED).reverse()) {
    const [event] = await readEventsBetween(tx, actor.conversationId, quotation.position, quotation.position);
    if (event?.author === "buyer" && event.body.text.includes(quotation.text)) return { state, buyerWrote: quotation };
  }
  return { state, buyerWrote: null };
});
