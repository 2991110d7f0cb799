import { expect, test } from "vitest";
import { countryName, countryOf } from "@/lib/core/addresses/countries";
import { formatMoney } from "@/lib/core/money";
import { listOf } from "@/lib/core/text";
import { typedAmount } from "@/lib/core/typed-amount";
import { ageOf } from "@/lib/core/vocabulary/order-view";
import { findLanguage } from "@/lib/platform/languages/languages";
import { speaking } from "@/lib/platform/languages/speaking";
import { ENGLISH, inEnglish } from "./speech";

const spoken = (locale, say) => speaking({ language: findLanguage(locale), locale }, say);

function samples() {
  const age = ageOf("2030-01-01T00:00:00Z", { readAt: "2030-01-04T00:00:00Z", standInTimes: [] });
  return [formatMoney(1234550, "EUR"), listOf(["a", "b", "c"]), countryName("DE"), age].map((text) =>
    text.replace(/\s/g, " "),
  );
}

test.each([
  ["en-US", ["€12,345.50", "a, b and c", "Germany", "3 days ago"]],
  ["de", ["12.345,50 €", "a, b und c", "Deutschland", "vor 3 Tagen"]],
  ["pt-BR", ["€ 12.345,50", "a, b e c", "Alemanha", "há 3 dias"]],
])("money, lists, countries and ages in %s", (locale, expected) => {
  expect(spoken(locale, samples)).toEqual(expected);
  expect(spoken(locale, () => inEnglish(samples))).toEqual(samples());
  expect(spoken(locale, () => countryOf(expected[2]))).toBe("DE");
});

test.each([
  ["de", "1.200", 120000],
  ["de", "1.200,50 €", 120050],
  ["de", "24,90 Euro", 2490],
  ["es", "24.90", 2490],
  ["fr", "1 200,50 euros", 120050],
  ["de", "1,200", undefined],
  ["es", "25 dólares", undefined],
  ["es", "2 mil", undefined],
  ["en", "1,200", 120000],
  ["en", "1.200", undefined],
])("in %s, %s is an amount of %s", (locale, text, amountMinor) => {
  expect(spoken(locale, () => typedAmount(text, "EUR")).value).toBe(amountMinor);
});

test("no module keeps a message from when it was loaded", async () => {
  const early = [];
  const entries = (folder) => {
    if (folder.includes("messages")) early.push(new Error(folder).stack);
    return {};
  };
  const modules = () =>
    Promise.all([
      import("@/lib/features"),
      import("@/lib/server/effects"),
      import("@/lib/server/chores"),
      import("@/lib/server/http/route"),
    ]);
  await speaking({ language: { ...ENGLISH, entries } }, modules);
  expect(early).toEqual([]);
});
