import { describe, expect, test } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { returnsSetting } from "@/lib/core/settings/orders";
import { storeApprovalsSetting } from "@/lib/core/settings/store";
import { compareWithStore } from "@/lib/operations/reconciler/compare-store";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { runOutbox } from "@/lib/platform/outbox/run";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import { newsFor, press, summaryIn } from "@/lib/testing/orders";
import { testStaff } from "@/lib/testing/staff";
import { openConnectedShop } from "@/lib/testing/stores/connected-shop";
import { addShirt, orderAtStore, written } from "@/lib/testing/stores/store-orders";
import { readConnection } from "./connection";
import { followOrder } from "./orders";

async function opened(kind, paid) {
  const { shop, store, sweep } = await openConnectedShop(kind);
  const shirt = await addShirt(store);
  await sweep();
  const order = await orderAtStore(shop, store, {
    lines: [{ variantId: shirt.variants["SHIRT-S"], quantity: 2 }],
    paid,
  });
  const confirm = async (command) => order.buyer.confirm(summaryIn(await press(order.buyer, command)));
  return {
    ...{ shop, store, order, confirm, shirt, sweep },
    statuses: async () => (await shop.list("actions", order.buyer)).map(({ status }) => status),
    decide: async (how, body, key) =>
      shop.call("POST", `/store/changes/${(await order.read()).storeChanges[0].id}/${how}`, body, key),
    follow: async () => followOrder(shop.app, await readConnection(shop.app), order.remoteId),
    async approvedRefund(lines) {
      await confirm({ type: "request_refund", lines, reason: "Too small", reasonKind: "misfit" });
      await shop.ops("POST", `/refunds/${(await order.read()).refunds.at(-1).id}/approve`, {});
    },
  };
}

const CANCEL = { type: "cancel_order" };
const count = (text, words) => text.split(words).length - 1;

describe.each(["shopify", "woocommerce"])("on %s", (kind) => {
  test("a change is submitted at the tap, and is called done only once the store shows it", async () => {
    const { shop, store, order, confirm, statuses } = await opened(kind, false);
    const summary = summaryIn(await press(order.buyer, CANCEL));
    const turn = await order.buyer.confirm(summary);
    expect(turn.text).toMatch(/stays as it is/);
    expect([await statuses(), store.orderWrites]).toEqual([["submitted"], []]);
    expect((await press(order.buyer, CANCEL)).text).toMatch(/under way already/);

    await written(shop, order);
    expect(await newsFor(shop, order.buyer)).toBe(`Order ${order.number} is cancelled.`);
    expect([await statuses(), store.orderWrites.length]).toEqual([["completed"], 1]);
    expect((await order.buyer.confirm(summary)).text).toMatch(/is cancelled/);
    await expect(confirm(CANCEL)).rejects.toThrow(/cancelled/);
    expect(await findMismatches(shop.app)).toEqual([]);
  });

  test("a worker that dies once the store has refunded leaves one refund there, and one word of it here", async () => {
    const { shop, store, order, approvedRefund } = await opened(kind, true);
    await approvedRefund([{ lineId: (await order.read()).lines[0].id, quantity: 1 }]);
    await shop.crashAt("after_store_write", (doomed) => runOutbox(doomed, EFFECT_HANDLERS));
    shop.app.advance(TIMES.storeWriteSettleMs);
    await written(shop, order);
    expect(store.orderWrites.filter(({ operation }) => /refund|process/i.test(operation))).toHaveLength(1);
    expect((await order.read()).refunds).toMatchObject([{ status: "refunded", amountMinor: 2000 }]);
    expect(count(await newsFor(shop, order.buyer), "refunded $20.00")).toBe(1);
    expect([await findMismatches(shop.app), await compareWithStore(shop.app, new Date(0))]).toEqual([[], []]);
  });

  test.each(["lost_answer", "server_error", "throttle", "firewall_page"])(
    "a write that meets a %s is made once",
    async (fault) => {
      const { shop, store, order, confirm, decide } = await opened(kind, true);
      await confirm(CANCEL);
      await decide("approve");
      store.fail(fault, { only: "order_writes" });
      await shop.settle();
      shop.app.advance(TIMES.storeWriteSettleMs);
      await written(shop, order);
      expect(await order.read()).toMatchObject({
        status: "cancelled",
        refundedMinor: 4000,
        refunds: [{ status: "refunded" }],
      });
      expect(new Set(store.orderWrites.map(({ operation }) => operation)).size).toBe(store.orderWrites.length);
      expect(count(await newsFor(shop, order.buyer), "is cancelled")).toBe(1);
    },
  );

  test("a write with no answer is not sent again while the store may still be working on it", async () => {
    const { shop, store, order, approvedRefund } = await opened(kind, true);
    await approvedRefund();
    const calls = [];
    store.beforeCall = (call) => void calls.push(call);
    store.fail("server_error", { only: "order_writes" });
    await shop.settle();
    shop.app.advance(TIMES.storeWriteSettleMs / 2);
    await shop.settle();
    expect([calls.filter((call) => call === "order_write").length, (await order.read()).refundedMinor]).toEqual([1, 0]);
    shop.app.advance(TIMES.storeWriteSettleMs);
    await written(shop, order);
    expect(await order.read()).toMatchObject({ status: "cancelled", refundedMinor: 4000 });
  });

  test("cancelling a paid order waits for approval, within the role's limit", async () => {
    const { shop, store, order, confirm, decide, statuses } = await opened(kind, true);
    await shop.set(returnsSetting, { agentRefundLimitMinor: 1000 });
    expect((await confirm(CANCEL)).text).toMatch(/to approve/);
    await shop.settle();
    expect((await shop.ops("GET", "/orders?view=requests")).items).toMatchObject([{ id: order.id }]);
    expect((await decide("approve", undefined, (await testStaff(shop.app, "agent")).key)).json.code).toBe(
      "needs_administrator",
    );
    expect([store.orderWrites, await statuses()]).toEqual([[], ["submitted"]]);
    expect([(await decide("approve")).status, (await decide("approve")).status]).toEqual([200, 409]);
    await written(shop, order);
    expect(await newsFor(shop, order.buyer)).toMatch(/is cancelled.*\$40\.00/);
  });

  test("the returns rule can stand in for that approval", async () => {
    const { shop, order, confirm } = await opened(kind, true);
    await shop.set(returnsSetting, { autoApprove: true, autoApproveReasons: ["unwanted"], autoApproveUpToMinor: 4000 });
    await confirm(CANCEL);
    await written(shop, order);
    expect(await order.read()).toMatchObject({ status: "cancelled", refundedMinor: 4000 });
  });

  test("staff can decline where the shop has them approve first, and the address is then forgotten", async () => {
    const { shop, store, order, confirm, decide, statuses } = await opened(kind, false);
    await shop.set(storeApprovalsSetting, { readdress: "staff" });
    await confirm({ type: "change_address", address: { ...order.address, line1: "4 Quince Lane" } });
    await decide("decline", { note: "It is packed already" });
    expect(await newsFor(shop, order.buyer)).toMatch(/declined.*It is packed already/);
    expect([store.orderWrites, await statuses()]).toEqual([[], ["failed"]]);
    expect(JSON.stringify(await order.read())).not.toContain("Quince");
  });

  test("a change that waits for approval ends when the order ships", async () => {
    const { shop, store, order, confirm, decide, follow } = await opened(kind, true);
    await confirm(CANCEL);
    await store.ship(order.remoteId);
    await follow();
    expect(await newsFor(shop, order.buyer)).toMatch(/changed before I could cancel it.*shipped/);
    expect([(await decide("approve")).status, store.orderWrites]).toEqual([409, []]);
  });

  test("a write whose refusal was noted before a crash is not sent again", async () => {
    const { shop, store, order, approvedRefund } = await opened(kind, true);
    await approvedRefund();
    await shop.app.db.execute(
      "update store_changes set note = 'The gateway said no', written_at = now() - interval '1 hour'",
    );
    await written(shop, order);
    expect([store.orderWrites, (await order.read()).storeChanges]).toMatchObject([
      [],
      [{ status: "failed", note: "The gateway said no" }],
    ]);
  });

  test("a refund that staff have made in the store meanwhile is not made again", async () => {
    const { shop, store, order, approvedRefund } = await opened(kind, true);
    await approvedRefund([{ lineId: (await order.read()).lines[0].id, quantity: 1 }]);
    await store.refund(order.remoteId, 2000);
    await written(shop, order);
    expect([store.orderWrites, (await order.read()).refunds]).toMatchObject([[], [{ status: "refunded" }]]);
  });

  test("one of another amount sends ours back to staff", async () => {
    const { shop, store, order, approvedRefund } = await opened(kind, true);
    await approvedRefund([{ lineId: (await order.read()).lines[0].id, quantity: 1 }]);
    await store.refund(order.remoteId, 500);
    await written(shop, order);
    expect([store.orderWrites, (await order.read()).refunds.map(({ status }) => status)]).toEqual([
      [],
      ["requested", "refunded"],
    ]);
    expect(await newsFor(shop, order.buyer)).toMatch(/couldn't send your refund/);
    expect(await shop.list("cases", order.buyer)).toHaveLength(1);
  });

  test("with access revoked, a confirmed change goes to staff", async () => {
    const { shop, store, order, confirm, statuses } = await opened(kind, false);
    await confirm(CANCEL);
    store.revoke();
    await written(shop, order);
    expect(await newsFor(shop, order.buyer)).toMatch(/passed that to our team/);
    expect([await statuses(), (await shop.list("cases", order.buyer)).length]).toEqual([["failed"], 1]);
  });

  test("staff cannot change the copy by itself", async () => {
    const { shop, order } = await opened(kind, false);
    const bodies = { ship: {}, cancel: { note: "x" }, payments: { eventId: "e" }, address: order.address };
    for (const [route, body] of Object.entries(bodies))
      expect((await shop.call("POST", `/orders/${order.id}/${route}`, body)).json.code).toBe("done_in_store");
  });

  test("disconnecting waits for a write of unknown outcome, and keeps the order", async () => {
    const { shop, store, order, confirm } = await opened(kind, false);
    await confirm(CANCEL);
    store.fail("lost_answer", { only: "order_writes" });
    await shop.settle();
    expect((await shop.call("DELETE", "/store")).json.code).toBe("store_write_open");
    shop.app.advance(TIMES.storeWriteSettleMs);
    await written(shop, order);
    await shop.ops("DELETE", "/store");
    expect(await order.read()).toMatchObject({ source: "external", status: "cancelled" });
    expect(await findMismatches(shop.app)).toEqual([]);
  });

  test("the reconciler finds a refund on our record that the store does not have", async () => {
    const { shop, order, confirm } = await opened(kind, true);
    await confirm({ type: "change_address", address: { ...order.address, line1: "4 Quince Lane" } });
    await written(shop, order);
    expect(await compareWithStore(shop.app, new Date(0))).toEqual([]);
    await shop.app.db.execute("update orders set refunded_minor = 100");
    await shop.runChore("reconcile-store");
    expect((await shop.ops("GET", "/cases")).items).toMatchObject([
      { title: expect.stringMatching(/than its store shows/) },
    ]);
  });
});

test("Shopify's cancellation is not done while its job runs", async () => {
  const { shop, store, order, confirm, statuses } = await opened("shopify", false);
  const finish = store.holdJobs();
  await confirm(CANCEL);
  await shop.settle();
  shop.app.advance(2 * TIMES.storeWriteSettleMs);
  expect([await newsFor(shop, order.buyer), await statuses()]).toEqual(["", ["submitted"]]);
  finish();
  await written(shop, order);
  expect([await statuses(), store.orderWrites.length]).toEqual([["completed"], 1]);
});

test("a paid edit at Shopify that lowers the total leaves a refund for staff to approve", async () => {
  const { shop, order, confirm, decide } = await opened("shopify", true);
  await confirm({ type: "edit_order", lines: [{ variantId: (await shop.variant("SHIRT-S")).id, quantity: 1 }] });
  await decide("approve");
  await written(shop, order);
  const edited = await order.read();
  expect(edited).toMatchObject({
    totalMinor: 2000,
    refundedMinor: 0,
    refunds: [{ status: "requested", amountMinor: 2000 }],
  });
  await shop.ops("POST", `/refunds/${edited.refunds[0].id}/approve`, {});
  await written(shop, order);
  expect(await newsFor(shop, order.buyer)).toMatch(/refunded \$20\.00/);
  expect(await order.read()).toMatchObject({
    status: "placed",
    totalMinor: 2000,
    refundedMinor: 2000,
    paymentStatus: "paid",
  });
});

test("a return opens at Shopify on the buyer's word if the shop says so, and closes when it is declined", async () => {
  const { shop, store, order, confirm } = await opened("shopify", true);
  await shop.set(storeApprovalsSetting, { return: "buyer" });
  await store.ship(order.remoteId);
  await confirm({ type: "request_refund", reason: "Too small", reasonKind: "misfit" });
  await written(shop, order);
  await shop.ops("POST", `/refunds/${(await order.read()).refunds[0].id}/reject`, { note: "Worn" });
  await written(shop, order);
  expect(store.orderWrites.map(({ operation }) => operation)).toEqual(["returnCreate", "returnCancel"]);
  expect((await order.read()).refundedMinor).toBe(0);
});

test("a paid edit that WooCommerce cannot price goes to staff", async () => {
  const { shop, order } = await opened("woocommerce", true);
  const turn = await press(order.buyer, {
    type: "edit_order",
    lines: [{ variantId: (await shop.variant("SHIRT-S")).id, quantity: 3 }],
  });
  expect([turn.surface("confirmation"), (await shop.list("cases", order.buyer)).length]).toEqual([undefined, 1]);
});

test("a paid order that staff cancel in WooCommerce meanwhile, which refunds nothing, leaves a refund request", async () => {
  const { shop, store, order, confirm, follow, statuses } = await opened("woocommerce", true);
  await confirm(CANCEL);
  await store.rest("PUT", `orders/${order.remoteId}`, { status: "cancelled" });
  await follow();
  expect(await newsFor(shop, order.buyer)).toMatch(/is cancelled.*\$40\.00/);
  expect([await statuses(), (await order.read()).refunds]).toMatchObject([
    ["completed"],
    [{ status: "requested", amountMinor: 4000 }],
  ]);
});

test("an exchange that Shopify would price otherwise than we do goes to staff", async () => {
  const { shop, store, order, shirt, sweep } = await opened("shopify", true);
  await store.ship(order.remoteId);
  for (const sku of ["SHIRT-S", "SHIRT-M"]) await store.changeVariant(shirt, sku, { priceMinor: 3000 });
  await sweep();
  const swaps = [
    { lineId: (await order.read()).lines[0].id, quantity: 1, variantId: (await shop.variant("SHIRT-M")).id },
  ];
  const turn = await press(order.buyer, { type: "exchange_item", swaps });
  expect([turn.surface("confirmation"), (await shop.list("cases", order.buyer)).length]).toEqual([undefined, 1]);
});
