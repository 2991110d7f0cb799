import { currencyDigits } from "./currencies";
import { perLocale, speech } from "./languages/speech";

const formats = perLocale(() => new Map<string, Intl.NumberFormat>());

/** Decimal places of a currency: 2 for USD, 0 for JPY, 3 for KWD. */
export function minorDigits(currency: string): number {
  return currencyDigits()[currency] ?? 2;
}

export function formatMoney(amountMinor: number, currency: string): string {
  const digits = minorDigits(currency);
  const format =
    formats().get(currency + digits) ??
    new Intl.NumberFormat(speech().locale, {
      style: "currency",
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  formats().set(currency + digits, format);
  return format.format(amountMinor / 10 ** digits);
}

/** The same figure in another currency's digits: 32.50 USD is 33 JPY. What was not free does not become free. */
export function atFaceValue(amountMinor: number, from: string, to: string): number {
  const rounded = Math.round((amountMinor * 10 ** minorDigits(to)) / 10 ** minorDigits(from));
  return Math.max(rounded, Math.min(amountMinor, 1));
}

/** The amount as a plain decimal ("24.50"), for inputs and spreadsheets. */
export function toDecimal(amountMinor: number, currency: string): string {
  const digits = minorDigits(currency);
  return (amountMinor / 10 ** digits).toFixed(digits);
}

/** Reads a form's field. A comma before one or two last digits cannot group thousands, so it is the decimal mark. */
export function fieldToMinor(typed: string, currency: string): number | null {
  return toMinor(typed.trim().replace(/,(?=\d\d?$)/, "."), currency);
}

/** Reads a plain decimal exactly. Null if it is not one, or is finer than the currency's smallest unit. */
export function toMinor(decimal: string, currency: string): number | null {
  const [, whole, fraction = ""] = /^(\d{0,12})(?:\.(\d+))?$/.exec(decimal) ?? [];
  if (whole === undefined || whole + fraction === "") return null;
  const digits = minorDigits(currency);
  if (/[1-9]/.test(fraction.slice(digits))) return null;
  return Number(whole + fraction.slice(0, digits).padEnd(digits, "0"));
}
