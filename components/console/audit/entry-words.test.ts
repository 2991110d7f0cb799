import { expect, test } from "vitest";
import { differencesIn } from "@/lib/core/edits";
import { actionInWords, summaryOf, targetInWords } from "./entry-words";

const read = (action, target, detail, names = {}) => {
  const entry = { action, target, detail, names };
  return `${targetInWords(entry)} | ${summaryOf(entry, "USD")}`;
};
const changed = (key, before, after) =>
  read("settings.change", key, { fields: Object.keys(after), changes: differencesIn(before, after) });

test("an entry reads in names, words and amounts", () => {
  expect(actionInWords("staff.change_role")).toBe("Staff: change role");
  const detail = { number: "1004", amountMinor: 5400, refundId: "ref_0123456789abcdef", note: null };
  expect(read("order.refund", "ord_1", detail, { ord_1: "Order 1004" })).toBe(
    "Order 1004 | Amount: $54.00 · Refund: A refund",
  );
  expect(read("case.assign", "case_1", { from: null, to: "staff_1" }, { case_1: "Case #7", staff_1: "Ada" })).toBe(
    "Case #7 | Assignee: none → Ada",
  );
  expect(read("staff.change_role", "staff_1", { to: "ops", from: "agent", name: "Ada" })).toBe(
    "Ada | Role: agent → ops",
  );
  expect(read("articles.delete", "art_0123456789abcdef", { title: "Gift wrap" })).toBe("Gift wrap | ");
  expect(read("privacy.export", "buyer_0123456789abcdef", {})).toBe("A buyer | ");
});

test("a switch says which way it was turned, and a setting what it was and became", () => {
  expect(
    changed(
      "incident",
      { staffOnly: true, disabledActions: ["cancel_order"] },
      { staffOnly: false, disabledActions: ["place_order"] },
    ),
  ).toBe(
    "Incident switches | Send every message to staff: turned off · Stop “Place order”: turned on · Stop “Cancel order”: turned off",
  );
  expect(changed("returns", { agentRefundLimitMinor: 10_000 }, { agentRefundLimitMinor: 500 })).toBe(
    "Returns settings | Agent refund limit: $100.00 → $5.00",
  );
  expect(changed("support", { hours: [] }, { hours: [{ day: 1, from: "09:00", to: "17:00" }] })).toBe(
    "Support settings | Hours: added (day Monday, from 09:00, to 17:00)",
  );
  expect(read("settings.change", "tax", { fields: ["onShipping"] })).toBe("Tax settings | Fields: On shipping");
});

test("connecting a store says which, and what it changed", () => {
  const changes = { currency: { from: "USD", to: "EUR" } };
  const detail = { name: "Kiln", platform: "Shopify", productsUnpublished: 12, changes };
  expect(read("store.connect", "1a2b3c4d", detail)).toBe(
    "Kiln | Currency: USD → EUR · Platform: Shopify · Products unpublished: 12",
  );
});

test("an approval by the returns rule says what was asked and what the rule was", () => {
  const detail = { exchangeId: "exc_0123456789abcdef", reasonKind: "misfit", autoApproveUpToMinor: 2500 };
  expect(read("order.approved_by_rule", "ord_1", detail, { ord_1: "Order 1004" })).toBe(
    "Order 1004 | Exchange: An exchange · Reason: Doesn't fit · Rule's limit: $25.00",
  );
});
