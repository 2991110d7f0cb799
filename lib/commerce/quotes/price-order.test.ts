import fc from "fast-check";
import { expect, test } from "vitest";
import { priceOrder } from "./price-order";
import { sum } from "./shares";

const SHIPPING = { name: "Post", countries: [], priceMinor: 500, freeFromMinor: 5000, estimate: "" };
const CODE = { code: "ANY", percentOff: 0, amountOffMinor: 0, freeShipping: false, minimumMinor: 0, lastDay: null };
const TAX = { label: "Tax", percent: 0, included: false, onShipping: false };

test.each([
  ["tax is rounded once, not on each unit", [3, 335], {}, { percent: 7.5 }, [75, 500, 1580]],
  ["included tax adds nothing", [1, 1200], {}, { percent: 20, included: true }, [200, 500, 1700]],
  ["shipping can be taxed", [1, 1000], {}, { percent: 10, onShipping: true }, [150, 500, 1650]],
  ["shipping is free from its threshold", [1, 5000], {}, {}, [0, 0, 5000]],
  ["the threshold counts the discount", [1, 5000], { percentOff: 10 }, {}, [0, 500, 5000]],
  ["a discount stops at nothing", [1, 300], { amountOffMinor: 900, freeShipping: true }, { percent: 10 }, [0, 0, 0]],
])("%s", (_, [quantity = 0, unitMinor = 0], code, tax, amounts) => {
  const terms = { shipping: SHIPPING, discount: { ...CODE, ...code }, tax: { ...TAX, ...tax } };
  const { taxMinor, shippingMinor, totalMinor } = priceOrder([{ quantity, unitMinor }], terms);
  expect([taxMinor, shippingMinor, totalMinor]).toEqual(amounts);
});

test("the parts of any order are whole, never negative, and add up to its total", () => {
  const percent = fc.integer({ min: 0, max: 10_000 }).map((hundredths) => hundredths / 100);
  const line = fc.record({ quantity: fc.integer({ min: 1, max: 999 }), unitMinor: fc.nat(1_000_000) });
  const orders = fc.property(
    fc.array(line, { minLength: 1, maxLength: 8 }),
    fc.record({ percentOff: percent, amountOffMinor: fc.nat(5000) }),
    fc.record({ percent, included: fc.boolean(), onShipping: fc.boolean() }),
    (lines, code, tax) => {
      const priced = priceOrder(lines, { shipping: SHIPPING, discount: { ...CODE, ...code }, tax: { ...TAX, ...tax } });
      const { subtotalMinor, discountMinor, shippingMinor, taxMinor, totalMinor } = priced;
      expect(subtotalMinor - discountMinor + shippingMinor + (tax.included ? 0 : taxMinor)).toBe(totalMinor);
      expect(sum(priced.lines.map((each) => each.discountMinor))).toBe(discountMinor);
      expect(sum(priced.lines.map((each) => each.totalMinor))).toBeLessThanOrEqual(totalMinor - shippingMinor);
      const parts = [priced, ...priced.lines].flatMap((each) => [each.discountMinor, each.taxMinor, each.totalMinor]);
      expect(parts.filter((part) => !Number.isSafeInteger(part) || part < 0)).toEqual([]);
    },
  );
  fc.assert(orders, { seed: 1, numRuns: 500 });
});
