import { type SQL, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { placedOrder } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { findMismatches } from "./find-mismatches";

const shop = await openSharedShop();

async function checksFailedBy(conversationId: string): Promise<string[]> {
  return (await findMismatches(shop.app))
    .filter((each) => each.conversationId === conversationId)
    .map(({ check }) => check);
}

test("nothing disagrees at any step of an order's life, even with its news still on the way", async () => {
  const { id, read } = await placedOrder(shop, { KETTLE: 3, APRON: 1 });
  const lines = [{ lineId: (await read()).lines.find(({ sku }) => sku === "KETTLE")?.id, quantity: 1 }];
  const life: [string, object][] = [
    ["payments", { eventId: "transfer" }],
    ["refunds", { eventId: "one", reason: "Out of boxes", lines, alreadyPaid: true }],
    ["ship", {}],
    ["deliver", {}],
    ["returns", { lines, restock: true }],
    ["returns", { lines, restock: false }],
    ["refunds", { eventId: "rest", reason: "Returned", alreadyPaid: true }],
  ];
  for (const [step, body] of life) {
    await shop.ops("POST", `/orders/${id}/${step}`, body);
    expect(await findMismatches(shop.app), step).toEqual([]);
    await shop.settle();
  }
  expect(await findMismatches(shop.app)).toEqual([]);
});

const DAMAGE: [checks: string[], damage: (orderId: string, conversationId: string) => SQL][] = [
  [["action_without_write"], (id) => sql`delete from orders where id = ${id}`],
  [
    ["write_without_consent"],
    (_, chat) => sql`update pending_actions set status = 'expired' where conversation_id = ${chat}`,
  ],
  [["total_not_confirmed"], (id) => sql`update orders set currency = 'EUR' where id = ${id}`],
  [["amounts_do_not_add_up"], (id) => sql`update order_lines set unit_minor = 1 where order_id = ${id}`],
  [["payments_differ"], (id) => sql`delete from payments where order_id = ${id}`],
  [["refunds_differ"], (id) => sql`update orders set refunded_minor = 5 where id = ${id}`],
  [
    ["refunds_exceed_payments"],
    (
      id,
    ) => sql`insert into refunds (id, order_id, status, status_at, lines, requested_minor, amount_minor, reason, requested_at)
      values ('ref_excess', ${id}, 'approved', now(), '[]', 9999, 9999, '', now())`,
  ],
  [["stock_differs"], (id) => sql`update order_lines set taken_quantity = 0 where order_id = ${id}`],
  [["cancelled_and_kept", "stock_differs"], (id) => sql`update orders set status = 'cancelled' where id = ${id}`],
  [["payments_differ", "told_wrongly"], (id) => sql`update orders set payment_status = 'unpaid' where id = ${id}`],
  [
    ["shown_wrong_total"],
    (_, chat) =>
      sql`update events set body = replace(body::text, '"totalMinor": 2450', '"totalMinor": 245')::jsonb where conversation_id = ${chat}`,
  ],
  [
    ["never_told"],
    (_, chat) => sql`update events set event_id = 'lost' where conversation_id = ${chat} and kind = 'signal'`,
  ],
  [
    ["payment_never_closed"],
    (id) => sql`update orders set payment_open = true, pay_by = now() - interval '2 hours' where id = ${id}`,
  ],
];

test.each(DAMAGE)("it finds %j", async (checks, damage) => {
  const { id, buyer } = await placedOrder(shop, { KETTLE: 1 }, "paid");
  await shop.app.db.execute(damage(id, buyer.id));
  expect(await checksFailedBy(buyer.id)).toEqual(checks);
});

test("a broken invariant places one system hold, however often and wherever it is found", async () => {
  const { id, buyer } = await placedOrder(shop, { KETTLE: 1 }, "paid");
  await shop.app.db.execute(sql`delete from payments where order_id = ${id}`);
  await Promise.all([shop.runChore("reconcile"), shop.runChore("reconcile-all")]);
  const cases = await shop.list("cases", buyer);
  expect(cases).toMatchObject([{ hold: "system", scope: "conversation" }]);
  expect((await shop.ops("GET", `/orders/${id}`)).doNotShip).toContain("hold");

  for (const [step, body] of Object.entries({ claim: {}, release: { reason: "Checked with the bank" }, resolve: {} }))
    await shop.ops("POST", `/cases/${cases[0].id}/${step}`, body);
  await shop.runChore("reconcile");
  expect((await shop.ops("GET", `/orders/${id}`)).cases).toMatchObject([{ resolved: true }]);
});

test("work that is only late opens a case and holds nobody", async () => {
  const { id, buyer } = await placedOrder(shop, { KETTLE: 1 }, "paid", "shipped");
  await shop.ops("POST", `/orders/${id}/refunds`, { eventId: "forgotten", reason: "Dented" });
  shop.app.advance(8 * 86_400_000);
  await shop.runChore("reconcile");
  expect((await shop.ops("GET", `/orders/${id}`)).cases).toMatchObject([
    { title: expect.stringContaining("not been paid back") },
  ]);
  expect(await shop.list("cases", buyer)).toEqual([]);
});
