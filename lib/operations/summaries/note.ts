import { truncate, wordsOf } from "@/lib/core/text";
import type { SummaryEntry, SummaryPart } from "@/lib/core/vocabulary/summaries";
import type { EventRow } from "@/lib/journal/queries";
import { type Draft, QUOTATION_CHARACTERS, TEXT_CHARACTERS } from "@/lib/journal/summaries/draft";
import type { Turn } from "./turns";

/** A shorter message ("the second one") means nothing out of its place. */
const LEAST_WORDS = 4;

export type Note = Pick<Draft, "about" | "topic" | "text"> & Partial<Pick<Draft, "quotation">>;
export type Place = Pick<Draft, "session" | "firstPosition" | "lastPosition">;

export function placeOf({ session, position }: Pick<EventRow, "session" | "position">): Place {
  return { session, firstPosition: position, lastPosition: position };
}

export function placeOfTurn(turn: Turn): Place {
  return { ...placeOf(turn), lastPosition: turn.reply?.position ?? turn.position };
}

export function noted(part: SummaryPart, place: Place, { quotation = null, text, ...note }: Note): Draft {
  const kind = part === "open" ? "open_question" : "decision";
  return { ...note, ...place, part, kind, quotation, text: truncate(text, TEXT_CHARACTERS), writtenBy: "extractive" };
}

/** With no ellipsis, so that it can be found in the event letter for letter. */
export function quote(event: EventRow | undefined): SummaryEntry["quotation"] {
  const whole = event?.body.text.trim() ?? "";
  const text = whole.length > QUOTATION_CHARACTERS ? truncate(whole, QUOTATION_CHARACTERS).slice(0, -1) : whole;
  return event && text ? { text, position: event.position } : null;
}

export function isTyped({ body: { input } }: EventRow): boolean {
  return input === undefined || "text" in input;
}

/** The buyer's own words, where they say something by themselves. */
export function ownWords(message: EventRow | undefined, leastWords = LEAST_WORDS): SummaryEntry["quotation"] {
  const quotation = message && isTyped(message) ? quote(message) : null;
  return quotation && wordsOf(quotation.text).length >= leastWords ? quotation : null;
}

export function theOrder(number: string | null): string {
  return number ? `order ${number}` : "an order";
}

/** A label, for the middle of a sentence. */
export function lower(label: string): string {
  return label.charAt(0).toLowerCase() + label.slice(1);
}
