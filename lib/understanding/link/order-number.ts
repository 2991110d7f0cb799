import { perLanguage } from "@/lib/core/languages/speech";
import { fold } from "@/lib/core/text";
import { WORDS } from "@/lib/understanding/words";

const NUMBER = "[a-z]{0,4}-?\\d{3,}(?:-?[a-z\\d]+){0,3}";

/** Anything with digits after "order" or "#"; with neither, only what is too long to be a quantity or a price. */
const patternsIn = perLanguage(() => [
  new RegExp(
    `(?:${WORDS.orderNumberLead.pattern().source}):? ?#? ?(${NUMBER})\\b(?! ${WORDS.countFollows.pattern().source})`,
    "iu",
  ),
  new RegExp(`#(${NUMBER})\\b`, "i"),
  /(?<![\w$€£.,-])([a-z]{0,4}-?\d{5,12})\b(?![.,]\d)/i,
]);

/** `text` must be without its email and address, since a postcode is as long as an order number. */
export function findOrderNumber(text: string): string | undefined {
  const plain = text.replace(/\P{ASCII}/gu, fold);
  return patternsIn()
    .map((pattern) => pattern.exec(plain)?.[1])
    .find(Boolean)
    ?.slice(0, 60);
}

export function namesAnOrder(text: string): boolean {
  return text.includes("#") || WORDS.theWordOrder.pattern().test(fold(text));
}
