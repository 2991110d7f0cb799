import fc from "fast-check";
import { expect, test } from "vitest";
import { contentSchema, shownOf } from "@/lib/testing/whatsapp/limits";
import { summaryText, surfaceText } from "./surface-text";
import { translate } from "./translate";

const unit = fc.constantFrom("a", "é", " ", "\n", "👩‍👩‍👧", "字", "long-word".repeat(9));
const words = (maxLength: number) => fc.string({ unit, maxLength, size: "max" }).map((text) => `x${text}`);
const choice = fc.record({
  label: fc.oneof(fc.constant("Same"), words(6)),
  value: fc.string({ maxLength: 600, size: "max" }),
});
const product = fc.record({
  title: words(12),
  priceMinor: fc.nat(1e9),
  currency: fc.constant("USD"),
  add: fc.option(choice, { nil: undefined }),
  view: fc.option(choice, { nil: undefined }),
});
const summary = fc.record({
  title: words(8),
  lines: fc.array(fc.record({ label: words(12), quantity: fc.nat(999), amountMinor: fc.nat(1e9) }), {
    maxLength: 40,
    size: "max",
  }),
  amounts: fc.constant([]),
  details: fc.array(fc.record({ label: words(2), value: words(12) }), { maxLength: 3 }),
  totalMinor: fc.option(fc.nat(1e9)),
  currency: fc.constant("USD"),
  confirmLabel: words(4),
});
const reply = fc.record({
  text: fc.oneof(fc.constant(""), words(30), words(900)),
  items: fc.array(product, { maxLength: 12 }),
  options: fc.array(choice, { maxLength: 24, size: "max" }),
  summary: fc.option(summary),
});
const squeezed = (text: string) => text.replace(/\s/g, "");

test("any reply stays within the limits, loses no word or choice, and cuts no character", () => {
  const confirmation = { kind: "confirmation", actionId: `order_${"a".repeat(20)}`, digest: "f".repeat(64) };
  fc.assert(
    fc.property(reply, ({ text, items, options, summary }) => {
      const surfaces = [
        { kind: "products", items },
        { kind: "choices", options },
      ];
      const parts = translate(7, {
        text,
        surfaces: summary ? [...surfaces, { ...confirmation, ...summary, summary }] : surfaces,
      });
      const shown = parts.map(({ content }) => shownOf(contentSchema.parse(content)));
      const all = squeezed(shown.map((each) => each.text).join(""));
      expect(all).toContain(squeezed(text));
      expect(
        shown
          .flatMap((each) => [each.text, ...each.options.map(({ title }) => title)])
          .every((each) => each.isWellFormed()),
      ).toBe(true);
      expect(shown.flatMap((each) => each.options).length).toBeGreaterThanOrEqual(
        new Set(options.map(({ value }) => value)).size,
      );
      if (!summary) return;

      expect(all).toContain(squeezed(summaryText(summary)));
      expect(shown.at(-1).options[0].id).toBe(`confirm:${confirmation.actionId}:${confirmation.digest}`);
      expect(parts.at(-1).held ?? false).toBe(!shown.at(-1).text.includes(summaryText(summary)));
    }),
    { seed: 9, numRuns: 150 },
  );
});

test("a product shown by itself comes with its page in the store, if that is a web address", () => {
  const card = { title: "Smock", priceMinor: 4200, currency: "USD", priceVaries: false, inStock: true };
  const textOf = (...urls) => surfaceText({ kind: "products", items: urls.map((url) => ({ ...card, url })) });
  expect(textOf("https://shop.example/smock")).toBe("Smock: $42.00\nhttps://shop.example/smock");
  expect(textOf("javascript:alert(1)")).toBe("Smock: $42.00");
  expect(textOf("https://shop.example/1", "https://shop.example/2")).not.toContain("https");
});

test("choices that begin alike are cut so that they still differ", () => {
  const labels = ["Lieferadresse der Bestellung ändern", "Lieferadresse der Bestellung ansehen", "Gleich"];
  const titles = (all) => {
    const options = all.map((label, at) => ({ label, value: String(at) }));
    const [{ content }] = translate(1, { text: "?", surfaces: [{ kind: "choices", options }] });
    return shownOf(contentSchema.parse(content)).options.map(({ title }) => title);
  };
  expect(titles(labels)).toEqual([expect.stringMatching(/ändern$/), expect.stringMatching(/ansehen$/), "Gleich"]);
  expect(titles(["Gleich", "Gleich"])).toEqual(["1. Gleich", "2. Gleich"]);
});
