import type { SummaryEntry } from "@/lib/core/vocabulary/summaries";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";

/** An entry on its way to being stored. It replaces any earlier one with the same `about`. */
export type Draft = SummaryEntry & { about: string };

/** Gets events that the buyer could see, oldest first: never a note. Null leaves them to the next summariser. */
export type Summariser = (app: Ctx, events: readonly EventRow[]) => Promise<Draft[] | null>;

/** Begins the `about` of whatever a conversation was left on. The next run ends it, unless it says so again. */
export const LEFT_ON = "left on";

export const TEXT_CHARACTERS = 240;
export const QUOTATION_CHARACTERS = 160;

/** Whether an entry's range lies within one session of these events, and its quotation is exact and inside it. */
export function leadsBack(draft: Draft, events: readonly EventRow[]): boolean {
  const { firstPosition, lastPosition, session, quotation } = draft;
  const range = events.filter(
    (event) => event.session === session && event.position >= firstPosition && event.position <= lastPosition,
  );
  if (range[0]?.position !== firstPosition || range.at(-1)?.position !== lastPosition) return false;
  if (!quotation) return true;
  const quoted = range.find(({ position }) => position === quotation.position);
  return quotation.text.trim() !== "" && quoted !== undefined && quoted.body.text.includes(quotation.text);
}
