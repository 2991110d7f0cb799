import { template } from "@/lib/assistant/replies/template";
import type { Recap } from "@/lib/core/vocabulary/summaries";

/** Opens the answer to "where were we?". It is empty when the summary adds nothing to what is still open. */
export const recap = template("summary.recap", 1, ({ summary: { state, buyerWrote } }: { summary: Recap }) => {
  const sentences = {
    current: buyerWrote && `Last time, you wrote: “${buyerWrote.text}”`,
    behind: buyerWrote && `A while back, you wrote: “${buyerWrote.text}” We've talked since, so that may have changed.`,
    none: null,
    transcript_missing: "Our earlier messages are no longer kept, so I can't look back at them.",
  };
  return { text: sentences[state] ?? "" };
});
