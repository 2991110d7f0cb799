import { speech } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { t } from "@/lib/core/messages/refusals";
import { formatMoney } from "@/lib/core/money";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { fold } from "@/lib/core/text";
import { typedAmount } from "@/lib/core/typed-amount";
import type { Draft, DraftOption } from "@/lib/core/vocabulary/drafts";
import { WORDS } from "./words";

const invalid = (message: string): Refusal => refuse("invalid", "invalid_answer", message);

const LABELLED = /^([^:]+):/;

function isNone(text: string): boolean {
  return WORDS.none.has(fold(text));
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function readOption(text: string): DraftOption {
  const [lead = "", label] = LABELLED.exec(text) ?? WORDS.optionName.pattern().exec(text) ?? [];
  const lastJoiner = new RegExp(`\\s${WORDS.lastOfAList.pattern().source}\\s(?=[^,]*$)`, "iu");
  // "Black and white" is one colour in a list with commas, unless it ends that list.
  const values = text.slice(lead.length).replace(lastJoiner, ",").split(",");
  return {
    name: capitalised((label ?? t("draft.optionName")).trim()),
    values: values.map((value) => value.trim()).filter(Boolean),
  };
}

function repeats(names: string[]): boolean {
  return new Set(names.map(fold)).size < names.length;
}

function readOptions(text: string): Result<Partial<Draft>> {
  const parts = isNone(text) ? [] : text.split(/[;\n]/).map((part) => part.trim());
  const options = parts.filter(Boolean).map(readOption);
  if (options.some(({ name, values }) => !name || values.length < 2)) return invalid(t("draft.optionIncomplete"));
  if (repeats(options.map(({ name }) => name)) || options.some(({ values }) => repeats(values)))
    return invalid(t("draft.optionRepeated"));
  if (options.some(({ name, values }) => [name, ...values].some((each) => each.length > LIMITS.productNameCharacters)))
    return invalid(t("draft.optionTooLong", { productNameCharacters: LIMITS.productNameCharacters }));
  const variants = options.reduce((count, { values }) => count * values.length, 1);
  return variants > LIMITS.draftVariants
    ? invalid(t("draft.tooManyVariants", { draftVariants: LIMITS.draftVariants }))
    : ok({ options });
}

function readStock(text: string): Result<Partial<Draft>> {
  const [, digits = ""] = /^[\p{L}\s':]*(\d{1,3}(?:[,.\s]\d{3})+|\d+)(?:\s[\p{L}\s]*)?[.!]?$/u.exec(text) ?? [];
  const isGrouped = !digits.includes(".") || speech().language.grammar.decimalComma;
  const stock = digits && isGrouped ? Number(digits.replace(/\D/g, "")) : Number.NaN;
  return stock <= LIMITS.stockUnits ? ok({ stock }) : invalid(t("draft.badStock"));
}

function readPrice(text: string, currency: string): Result<Partial<Draft>> {
  const amount = typedAmount(text, currency);
  if (!amount.ok) return amount;
  return amount.value <= LIMITS.priceMinor
    ? ok({ priceMinor: amount.value })
    : invalid(t("draft.priceTooHigh", { price: formatMoney(LIMITS.priceMinor, currency) }));
}

function readTitle(text: string): Result<Partial<Draft>> {
  const title = text.replace(/\s+/g, " ");
  if (title.length > LIMITS.productNameCharacters)
    return invalid(t("draft.titleTooLong", { productNameCharacters: LIMITS.productNameCharacters }));
  return /\p{L}/u.test(title) ? ok({ title }) : invalid(t("draft.titleEmpty"));
}

/** Each turns the seller's trimmed words into a field, or says what is wrong with them. */
export const FIELD_READERS = {
  title: readTitle,
  price: readPrice,
  options: readOptions,
  stock: readStock,
  description: (text) => ok({ description: isNone(text) ? "" : text }),
} satisfies Record<string, (text: string, currency: string) => Result<Partial<Draft>>>;
