import { expect, test } from "vitest";
import { FIELD_READERS } from "./read-edits";

test.each([
  ["25", "USD", 2500],
  ["$1,200.50", "USD", 120_050],
  ["1,200", "USD", 120_000],
  ["1.200,50 €", "EUR", 120_050],
  ["it's 24,90 euros.", "EUR", 2490],
  ["$25", "CAD", 2500],
  ["1,200 yen", "JPY", 1200],
  ["1.250 KWD", "KWD", 1250],
])("the price %s in %s", (text, currency, priceMinor) => {
  expect(FIELD_READERS.price(text, currency)).toEqual({ ok: true, value: { priceMinor } });
});

test.each([
  "",
  "0",
  "-5",
  "twenty",
  "€20",
  "20 GBP",
  "20 pounds",
  "2k",
  "50 cents",
  "1.200",
  "9.999",
  "20 or 30",
  "1e3",
  "999999999999",
])("%j is refused as a price in dollars", (text) => expect(FIELD_READERS.price(text, "USD").ok).toBe(false));

test("stock is one whole number", () => {
  expect(["0", "I have 1,200 left"].map(FIELD_READERS.stock)).toMatchObject([
    { value: { stock: 0 } },
    { value: { stock: 1200 } },
  ]);
  for (const text of ["-1", "2.5", "3 red 4 blue", "lots", "9".repeat(12)])
    expect(FIELD_READERS.stock(text).ok, text).toBe(false);
});

test("options are named lists with no repeats, within the limit", () => {
  expect(FIELD_READERS.options("sizes S, M and L\nFinish: black and white, oak")).toMatchObject({
    value: {
      options: [
        { name: "Size", values: ["S", "M", "L"] },
        { name: "Finish", values: ["black and white", "oak"] },
      ],
    },
  });
  const ten = "0,1,2,3,4,5,6,7,8,9";
  for (const text of ["yes", "Size: S, s", "A: 1, 2; a: 3, 4", `A: ${ten}; B: ${ten}; C: x, y`])
    expect(FIELD_READERS.options(text).ok, text).toBe(false);
});
