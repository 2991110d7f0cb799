import { t } from "@/lib/core/messages/refusals";
import { currencySign, isCurrency } from "./currencies";
import english from "./languages/amount-words/en.json" with { type: "json" };
import { speech } from "./languages/speech";
import { wordLists } from "./languages/word-lists";
import { formatMoney, minorDigits, toMinor } from "./money";
import { ok, type Result, refuse } from "./result";
import { fold } from "./text";

/** One number with only words and a currency sign around it. */
const AMOUNT = /^([\p{L}\p{Sc}\s':=]*)(\d+(?:[.,]\d+)*)([\p{L}\p{Sc}\s]*)[.!]?$/u;
const GROUPED = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|\d{1,3}(?:\.\d{3})+),\d{1,2}$/;
const WORDS = wordLists("core/languages/amount-words", english);
const SIGNS = { dollar: "$", euro: "€", pound: "£", yen: "¥", rupee: "₹", real: "R$" };

/** The rules below are for a decimal point. Where the comma is the decimal mark, the two change places. */
function withDecimalPoint(text: string): string {
  if (!speech().language.grammar.decimalComma) return text;
  return text.replace(/(?<=\d)(?:[.,](?=\d)|\s(?=\d{3}(?!\d)))/g, (mark) => (mark === "," ? "." : ","));
}

function namesOtherCurrency(words: string, currency: string): boolean {
  const spelt = Object.entries(SIGNS).filter(([name]) => WORDS[name as keyof typeof SIGNS].pattern().test(fold(words)));
  const signs = [...(words.match(/\p{Sc}/gu) ?? []), ...spelt.map(([, sign]) => sign)];
  const codes = words.match(/\b(?:[A-Z]{3}|usd|eur|gbp)\b/g)?.map((code) => code.toUpperCase()) ?? [];
  return (
    signs.some((sign) => !currencySign(currency).includes(sign)) ||
    codes.some((code) => code !== currency && isCurrency(code))
  );
}

/** Reads a positive amount as it is typed in a chat: "25", "$1,200.50", "24,90", "price is 25 dollars". */
export function typedAmount(text: string, currency: string): Result<number, "invalid_answer"> {
  const [, before = "", number = "", after = ""] = AMOUNT.exec(withDecimalPoint(text.trim())) ?? [];
  const words = `${before} ${after}`;
  const example = formatMoney(25 * 10 ** minorDigits(currency), currency);
  if (namesOtherCurrency(words, currency))
    return refuse("invalid", "invalid_answer", t("refusal.invalid_answer", { currency, example }));
  const decimal = DECIMAL_COMMA.test(number)
    ? number.replaceAll(".", "").replace(",", ".")
    : number.replaceAll(",", GROUPED.test(number) ? "" : ",");
  // "1.200" is twelve hundred to some, and 1.20 to others. With three decimals, it is "1,200" that has both meanings.
  const ambiguous = (minorDigits(currency) === 3 ? /^\d+,\d{3}$/ : /^\d+\.\d{3}$/).test(number);
  const amountMinor = ambiguous || WORDS.otherScale.pattern().test(fold(words)) ? null : toMinor(decimal, currency);
  return amountMinor ? ok(amountMinor) : refuse("invalid", "invalid_answer", t("refusal.badAmount", { example }));
}
