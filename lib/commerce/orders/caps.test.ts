import { expect, test } from "vitest";
import { LIMITS, TIMES } from "@/lib/core/limits";
import { networkPersonalData } from "@/lib/journal/personal-data";
import { transact } from "@/lib/platform/db/transact";
import { ADDRESS, TestBuyer } from "@/lib/testing/buyer";
import { http } from "@/lib/testing/http";
import { codeSentTo } from "@/lib/testing/mail";
import { advanceOrder, newsFor, press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { orderPersonalData } from "./personal-data";
import { readOrder } from "./queries/read-order";

const shop = await openSharedShop({ env: { RATE_LIMITS: "on" } });
await shop.changeVariant("APRON", { stock: 100_000 });
const CAP = LIMITS.unpaidUnitsPerUnverifiedBuyer;
let made = 0;

/** Shares nothing with any other unless told to. */
async function stranger(cart, { from = `10.0.0.${++made}`, app = shop.app, ...fields } = {}) {
  const { json } = await http(app, "POST", "/api/v1/conversations", { headers: { "x-throughline-peer": from } });
  const buyer = new TestBuyer(app, json.id, json.token);
  await shop.fillCart(buyer, cart);
  const address = { ...ADDRESS, email: `stranger${++made}@example.com`, line1: `${made} Elm Road`, ...fields };
  return { buyer, address, summary: await buyer.checkOut(address) };
}

async function order(units, fields = {}) {
  const { buyer, address, summary } = await stranger({ APRON: units }, fields);
  await buyer.confirm(summary);
  return { buyer, address, ...(await shop.list("orders", buyer))[0] };
}

const stock = async () => Number((await shop.variant("APRON")).stock);

test("an order past a cap takes no stock and opens a case, until staff accept it", async () => {
  const before = await stock();
  const { id, buyer, status, number } = await order(CAP + 1);
  expect([status, await stock()]).toEqual(["needs_review", before]);
  expect(await shop.list("cases", buyer)).toMatchObject([
    { scope: "parallel", title: expect.stringContaining(number) },
  ]);
  await shop.ops("POST", `/orders/${id}/accept`);
  expect(await stock()).toBe(before - CAP - 1);
  expect(await newsFor(shop, buyer)).toContain("we've accepted order");
});

test.each([
  [{ email: "pat.lee@gmail.com" }, { email: " P.a.tLee+2@GoogleMail.com" }],
  [
    { line1: "9 Rue Émile Street", line2: "Apt 4" },
    { line1: "9,  rue emile st. #4", postalCode: "97205-1234", name: "Al" },
  ],
])("new chats share the cap of %j however it is spelt", async (first, second) => {
  expect((await order(CAP, first)).status).toBe("placed");
  expect((await order(1, second)).status).toBe("needs_review");
});

test("orders are capped too, and another flat has a cap of its own", async () => {
  const flat = { line1: "1 Tower Way", line2: "Flat 1" };
  for (let count = 0; count < LIMITS.unpaidOrdersPerUnverifiedBuyer; count++)
    expect((await order(1, flat)).status).toBe("placed");
  expect((await order(1, flat)).status).toBe("needs_review");
  expect((await order(1, { ...flat, line2: "Flat 2" })).status).toBe("placed");
});

test("an order stops counting once it is shipped, paid, cancelled or a day old, and never counts in review", async () => {
  const same = { email: "regular@example.com" };
  await order(CAP + 1, same);
  await advanceOrder(shop, (await order(CAP, same)).id, "shipped");
  await advanceOrder(shop, (await order(CAP, same)).id, "paid");
  await shop.ops("POST", `/orders/${(await order(CAP, same)).id}/cancel`, { note: "Asked to" });
  expect((await order(CAP, same)).status).toBe("placed");
  shop.app.advance(TIMES.orderCapsWindowMs + 1000);
  expect((await order(CAP, same)).status).toBe("placed");
});

test("a proven email has a higher cap, and still has one", async () => {
  const { buyer, address } = await order(CAP);
  await press(buyer, { type: "track_order", email: address.email });
  await press(buyer, { type: "track_order", code: await codeSentTo(shop.app, address.email) });
  const statuses = [];
  for (const units of [LIMITS.unpaidUnitsPerProvenBuyer - CAP, 1]) {
    await shop.fillCart(buyer, { APRON: units });
    statuses.push((await buyer.confirm(await buyer.checkOut(address))).surface("order")?.status);
  }
  expect(statuses).toEqual(["placed", "needs_review"]);
});

test("a network address, an IPv6 /64 here, has ten times the cap", async () => {
  for (let count = 1; count <= LIMITS.buyersPerNetworkAddress; count++)
    expect((await order(CAP, { from: `2001:db8:1:2::${count}` })).status).toBe("placed");
  expect((await order(1, { from: "2001:db8:1:2:ffff::1" })).status).toBe("needs_review");
  expect((await order(1, { from: "2001:db8:1:3::1" })).status).toBe("placed");
});

test.each([{ email: "racer@example.com" }, { line1: "5 Race Lane" }])(
  "the cap on %j holds under a race",
  async (same) => {
    // No two share a variant, whose lock would make them take turns anyway.
    const skus = ["APRON", "KETTLE", "KETTLE-COPPER", "KETTLE-GLASS"];
    const racers = await Promise.all(skus.map((sku) => stranger({ [sku]: CAP }, same)));
    const turns = await Promise.all(racers.map(({ buyer, summary }) => buyer.confirm(summary)));
    expect(turns.flatMap((turn) => turn.surface("order")?.status ?? [])).toEqual(["placed"]);
    expect(turns.filter((turn) => turn.surface("confirmation"))).toHaveLength(skus.length - 1);
  },
);

test.each(["off", "count"])("RATE_LIMITS=%s sends nothing to review", async (RATE_LIMITS) => {
  expect((await order(500, { app: await shop.app.replica({ RATE_LIMITS }) })).status).toBe("placed");
});

test("a network address is kept only as a keyed hash, which export shows and erasure removes", async () => {
  const { id, buyer } = await order(1, { from: "203.0.113.9" });
  const subject = { buyerId: await shop.buyerId(buyer), conversationIds: [buyer.id] };
  const exported = async () =>
    JSON.stringify(
      await Promise.all([orderPersonalData, networkPersonalData].map((data) => data.export(shop.app, subject))),
    );
  const { networkKey, addressKey } = await readOrder(shop.app, id);
  expect((await exported()).split(networkKey)).toHaveLength(3);
  expect(await exported()).not.toContain("203.0.113.9");
  await transact(shop.app, async (tx) => {
    await orderPersonalData.eraseOrders(tx, [id]);
    await networkPersonalData.eraseConversations(tx, [buyer.id]);
  });
  for (const key of [networkKey, addressKey]) expect(await exported()).not.toContain(key);
});
