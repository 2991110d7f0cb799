import { z } from "zod";
import { countOf } from "@/lib/core/text";

/** What a colleague who takes over asks, in that order. */
export const SUMMARY_PARTS = { wants: "Wants", done: "Done", open: "Still open" };
export type SummaryPart = keyof typeof SUMMARY_PARTS;

/** What was said in a range of events. It leads back to them, and proves neither that a thing happened nor that it stands. */
export const summaryEntrySchema = z.object({
  topic: z.string(),
  /** An entry that a language model or an earlier version wrote has none. */
  part: z.enum(Object.keys(SUMMARY_PARTS) as [SummaryPart, ...SummaryPart[]]).nullish(),
  kind: z.enum(["decision", "open_question"]),
  text: z.string(),
  session: z.int(),
  firstPosition: z.int(),
  lastPosition: z.int(),
  /** Exact words of the event at `position`. */
  quotation: z.object({ text: z.string(), position: z.int() }).nullable(),
  writtenBy: z.enum(["extractive", "model"]),
});
export type SummaryEntry = z.infer<typeof summaryEntrySchema>;

export const conversationSummarySchema = z.object({
  state: z.enum(["current", "behind", "none", "transcript_missing"]),
  /** It covers the events from 1 to this position. */
  through: z.int(),
  /** How many events have been saved since. */
  behindBy: z.int(),
  /** The latest entries, oldest first. */
  entries: z.array(summaryEntrySchema),
});
export type ConversationSummary = z.infer<typeof conversationSummarySchema>;

/** How far a summary can be relied on, in one sentence for staff or a language model. */
export function describeSummaryState({ state, through, behindBy }: ConversationSummary): string {
  const sentences = {
    current: `Up to date: covers events 1 to ${through}.`,
    behind: `Covers events 1 to ${through}, and is ${countOf(behindBy, "event")} behind.`,
    none: "No summary yet.",
    transcript_missing: "The earlier transcript has been removed, and its summary with it.",
  };
  return sentences[state];
}

/** All that a reply may take from a summary: its state, and words that the journal shows the buyer to have typed. */
export type Recap = { state: ConversationSummary["state"]; buyerWrote: { text: string; position: number } | null };
