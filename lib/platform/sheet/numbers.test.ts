import fc from "fast-check";
import { expect, test } from "vitest";
import { decimalMarkOf, readNumber } from "./numbers";

test.each([
  ["24.50", "24.5", null],
  ["24,50 €", "24.5", "€"],
  ["US$1,299.00", "1299", "US$"],
  ["EUR 1.299,00", "1299", "EUR"],
  ["1\u202F299,95", "1299.95", null],
  ["CHF 1’299.–", "1299", "CHF"],
  ["Rs. 12,34,567", "1234567", "Rs."],
  ["0,125", "0.125", null],
  [".5", "0.5", null],
  ["2.45E+01", "24.5", null],
  ["19.989999999999998", "19.99", null],
  ["２４", "24", null],
])("%s is %s", (cell, decimal, unit) => {
  expect(readNumber(cell, null)).toEqual({ ok: true, value: { decimal, unit, negative: false } });
});

test.each(["-3", "−3", "(3)", "3-", "-$3"])("%s is negative", (cell) => {
  expect(readNumber(cell, null)).toMatchObject({ value: { decimal: "3", negative: true } });
});

test.each(["", "n/a", "about 5", "5-10", "12%", "5k", "1.2.3", "01.02.2026", "12 50", "50¢", "#DIV/0!"])(
  "%j is not a number",
  (cell) => {
    expect(readNumber(cell, null)).toMatchObject({ code: "not_a_number" });
  },
);

test("1.234 is read only when the sheet's other numbers settle it", () => {
  expect(readNumber("1.234", decimalMarkOf(["1.234", "20"]))).toMatchObject({
    message: "“1.234” could mean 1.234 or 1234",
  });
  expect(readNumber("1.234", decimalMarkOf(["1.234", "9,50"]))).toMatchObject({ value: { decimal: "1234" } });
  expect(readNumber("1.234", decimalMarkOf(["9.50", "9,50"]))).toMatchObject({ code: "ambiguous_number" });
});

test("an amount that Intl has formatted for any of these locales is read back", () => {
  const locales = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "nl-NL", "pt-BR", "sv-SE");
  fc.assert(
    fc.property(fc.nat(9_999_999_999), locales, (cents, locale) => {
      const cell = new Intl.NumberFormat(locale, { style: "currency", currency: "EUR" }).format(cents / 100);
      expect(readNumber(cell, null)).toMatchObject({ value: { decimal: String(cents / 100) } });
    }),
    { seed: 1 },
  );
});
