import { fold } from "@/lib/core/text";
import type { Verdict } from "@/lib/core/vocabulary/model";
import type { CitedSentence, Passage } from "@/lib/core/vocabulary/passages";
import { PLACEHOLDER } from "@/lib/understanding/buyer-redactor";
import { linksIn, numbersIn, pricesIn } from "./figures";
import { WORDS } from "./words";

const SENTENCES = 4;
const ANSWER_CHARACTERS = 700;
const QUOTED = /["“]([^"“”]{2,})["”]/g;

/** The numbers, prices, links and placeholders in `text` that `source` does not have. */
export function unsupportedIn(text: string, source: string): { links: string[]; figures: string[] } {
  const lacking = <Found>(find: (within: string) => Found[], among = text): string[] => {
    const known = new Set(find(source));
    return find(among).flatMap((each) => (known.has(each) ? [] : String(each)));
  };
  const prices = lacking(pricesIn);
  // "This one" counts nothing, and a price that is missing is named once.
  const counted = prices.reduce((rest, price) => rest.replace(price, ""), text).replace(WORDS.notCounted.pattern(), "");
  const placeholders = (within: string): string[] => within.match(PLACEHOLDER) ?? [];
  return { links: lacking(linksIn), figures: [...prices, ...lacking(numbersIn, counted), ...lacking(placeholders)] };
}

function spaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function checkSentence({ text, passage, quote }: CitedSentence, passages: readonly Passage[]): Verdict {
  const cited = passages[passage - 1];
  if (!cited) return "unknown_passage";
  const source = spaced(`${cited.title}\n${cited.quote}`);
  const quotations = [quote, ...[...text.matchAll(QUOTED)].map(([, words = ""]) => words.replace(/[.,]$/, ""))].map(
    spaced,
  );
  if (!quotations.every((each) => each !== "" && source.includes(each))) return "inexact_quotation";
  const { links, figures } = unsupportedIn(text, source);
  if (links.length + figures.length > 0) return "unsupported_figure";
  // A description may be out of date, or a seller's. Only the shop's own terms, such as a fee, can be relied on.
  const isOfAProduct = cited.source.kind === "product";
  if (isOfAProduct && (pricesIn(text).length > 0 || WORDS.pricing.has(fold(text)))) return "forbidden_claim";
  if (!isOfAProduct && source.includes(spaced(text))) return "shown";
  return WORDS.forbiddenClaim.has(fold(text).replace(WORDS.condition.pattern(), "")) ? "forbidden_claim" : "shown";
}

/** It checks citations, quotations and figures. It cannot tell whether a sentence follows from its quotation. */
export function checkAnswer(sentences: readonly CitedSentence[], passages: readonly Passage[]): Verdict {
  if (sentences.length === 0) return "no_answer";
  if (sentences.length > SENTENCES || sentences.map(({ text }) => text).join(" ").length > ANSWER_CHARACTERS)
    return "too_long";
  return sentences.map((each) => checkSentence(each, passages)).find((verdict) => verdict !== "shown") ?? "shown";
}
