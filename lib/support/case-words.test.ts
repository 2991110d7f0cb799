import { expect, test } from "vitest";
import { caseWords } from "@/drizzle/schema/support";
import { raiseCase, writeOn } from "@/lib/testing/cases";
import { openShop } from "@/lib/testing/shop";

test("a case is found by its words while open, once they are kept, after reopening, and not once erased", async () => {
  const shop = await openShop();
  const buyer = await shop.buyer();
  const raised = await raiseCase(shop, buyer);
  const found = async (q: string) => (await shop.ops("GET", `/cases?q=${encodeURIComponent(q)}`)).items.length;
  const kept = async () => JSON.stringify(await shop.app.db.select().from(caseWords));
  async function resolve() {
    await shop.ops("POST", `/cases/${raised.id}/resolve`, {});
    shop.app.advance(2 * 60_000);
    await shop.runChore("case-words");
  }

  await writeOn(shop, raised, "note", "Wants 100% Zanzibar cloves");
  expect(await found("zanzibar")).toBe(1);
  await resolve();
  expect(await kept()).toContain("zanzibar");
  expect([await found("0% ZANZ"), await found("wants%cloves")]).toEqual([1, 0]);

  await shop.ops("POST", `/cases/${raised.id}/reopen`, {});
  await writeOn(shop, raised, "reply", "Quince instead?");
  expect([await found("zanzibar"), await found("quince")]).toEqual([1, 1]);
  await resolve();
  expect(await kept()).toContain("quince");

  await shop.ops("POST", `/buyers/${await shop.buyerId(buyer)}/erasure`, { reason: "They asked" });
  expect(await kept()).toBe("[]");
  await shop.runChore("case-words");
  expect([await found("zanzibar"), await kept()]).toEqual([0, expect.not.stringContaining("zanzibar")]);
});
