import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { present } from "@/lib/core/result";
import type { EditLine, StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { chargeTax, openFakeTrial, TRIALS, type Trial } from "@/lib/testing/stores/woocommerce/trial";

const SHIPPING = { shipping_lines: [{ method_id: "flat_rate", method_title: "Standard", total: "5" }] };
const SEATTLE = {
  name: "Ada",
  line1: "9 Pine St",
  line2: undefined,
  city: "Seattle",
  region: "WA",
  postalCode: "98101",
};

function lineIdOf({ lines }: RemoteOrder): string {
  return present(lines[0], "a line").id;
}

/** Leaves so many of the order's first line, and adds another. */
function editOf(order: RemoteOrder, keep: number, variantId: string, quantity: number, unitMinor: number): EditLine[] {
  return [
    { lineId: lineIdOf(order), variantId: null, quantity: keep, unitMinor: 2000 },
    { lineId: null, variantId, quantity, unitMinor },
  ];
}

/** Sends it twice, as a retry would, and gives the order after it. */
async function made({ remote, reread }: Trial, order: RemoteOrder, change: StoreChange): Promise<RemoteOrder> {
  const key = randomUUID();
  expect(await remote.lookUp(order, change, key)).toBe("not_done");
  for (let time = 0; time < 2; time++)
    expect(await remote.change(order, change, key)).toEqual({ ok: true, value: null });
  expect(await remote.lookUp(order, change, key)).toBe("done");
  return reread(order);
}

/** Gives the refusal's code, having checked that the order is as it was. */
async function refused({ remote, reread }: Trial, order: RemoteOrder, change: StoreChange): Promise<string | false> {
  const [key, before] = [randomUUID(), await reread(order)];
  const result = await remote.change(order, change, key);
  expect(await remote.lookUp(order, change, key)).toBe("not_done");
  expect(await reread(order)).toEqual({ ...before, changedAt: expect.any(Date) });
  return !result.ok && result.code;
}

describe.each(TRIALS)("on %s", (_, open) => {
  test.each([0, 4500])("a cancellation that refunds %i restocks once", async (refundMinor) => {
    const trial = await open();
    const after = await made(trial, await trial.order(refundMinor > 0, SHIPPING), { type: "cancel", refundMinor });
    expect(after.status).toBe("cancelled");
    expect(after.refunds.map(({ amountMinor }) => amountMinor)).toEqual(refundMinor > 0 ? [refundMinor] : []);
    expect(await trial.stock()).toEqual([5, 5, 5]);
  });

  test("a cancellation after a part refund gives back the rest, with its tax", async () => {
    const trial = await open();
    await chargeTax(trial.store, [{ rate: "10" }]);
    const order = await trial.order(true, SHIPPING);
    const lines = [{ lineId: lineIdOf(order), quantity: 1 }];
    await made(trial, order, { type: "refund", amountMinor: 2200, lines, returnKey: null });
    expect(await trial.stock()).toEqual([4, 5, 5]);
    const { refunds } = await made(trial, order, { type: "cancel", refundMinor: 2750 });
    expect(refunds).toMatchObject([
      { amountMinor: 2200, lines, key: expect.any(String) },
      { amountMinor: 2750, lines },
    ]);
    expect(await trial.stock()).toEqual([5, 5, 5]);
  });

  test("an order that has shipped since it was read takes only a refund, which restocks nothing", async () => {
    const trial = await open();
    const order = await trial.order(true);
    await trial.store.ship(order.id);
    const changes: StoreChange[] = [
      { type: "cancel", refundMinor: 4000 },
      { type: "readdress", address: { ...trial.address, ...SEATTLE } },
      { type: "edit", lines: editOf(order, 0, trial.sizes.M, 2, 2000), totalMinor: 4000 },
    ];
    for (const change of changes) expect(await refused(trial, order, change)).toBe("order_shipped");
    const lines = [{ lineId: lineIdOf(order), quantity: 2 }];
    const after = await made(trial, order, { type: "refund", amountMinor: 4000, lines, returnKey: null });
    expect(after).toMatchObject({
      status: "shipped",
      refunds: [{ amountMinor: 4000 }],
      lines: [{ shipments: [{ quantity: 2 }] }],
    });
    expect(await trial.stock()).toEqual([3, 5, 5]);
  });

  test("money that no gateway can send back is left to staff, and nothing is recorded", async () => {
    const trial = await open();
    const order = await trial.order(true, { payment_method: "bacs" });
    const refund = { type: "refund", amountMinor: 100, lines: [], returnKey: null } satisfies StoreChange;
    expect(await refused(trial, order, refund)).toBe("refund_by_hand");
    expect(await refused(trial, order, { type: "cancel", refundMinor: 4000 })).toBe("refund_by_hand");
    expect(await refused(trial, order, { ...refund, amountMinor: 4001 })).toBe("refund_too_large");
    expect(await refused(trial, await trial.order(false), refund)).toBe("not_paid");
  });

  test("a new address keeps nothing of the old one", async () => {
    const trial = await open();
    const order = await trial.order(true, {
      shipping: { company: "Acme", address_1: "1 Elm St", address_2: "Flat 2" },
    });
    expect(order.address?.line2).toBe("Acme, Flat 2");
    const address = { ...trial.address, ...SEATTLE };
    expect((await made(trial, order, { type: "readdress", address })).address).toEqual(address);
  });

  test.each([false, true])(
    "an address changes only where the tax stays, where prices include it: %s",
    async (included) => {
      const trial = await open();
      await chargeTax(trial.store, [{ state: "OR", rate: "20" }], included);
      const order = await trial.order(true, { line_items: [{ variation_id: Number(trial.sizes.L), quantity: 1 }] });
      expect(await refused(trial, order, { type: "readdress", address: { ...trial.address, ...SEATTLE } })).toBe(
        "tax_may_change",
      );
      const address = { ...trial.address, city: "Salem", postalCode: "97301" };
      expect(await made(trial, order, { type: "readdress", address })).toMatchObject({
        address,
        totalMinor: order.totalMinor,
      });
    },
  );

  test("a paid order swaps a size at the same price, keeps its discount and tax, and moves the stock", async () => {
    const trial = await open();
    const code = randomUUID();
    await chargeTax(trial.store, [{ rate: "8.25" }]);
    await trial.store.rest("POST", "coupons", { code, discount_type: "percent", amount: "15" });
    const order = await trial.order(true, { coupon_lines: [{ code }] });
    const lines = editOf(order, 0, trial.sizes.M, 2, 2000);
    const amounts = { discountMinor: 600, shippingMinor: 0, taxMinor: 281, totalMinor: 3681 };
    expect(await trial.remote.priceEdit(order, lines)).toEqual(amounts);
    const after = await made(trial, order, { type: "edit", lines, totalMinor: 3681 });
    expect(after).toMatchObject({ ...amounts, lines: [{ title: "Shirt & Tie (M)", quantity: 2 }] });
    expect(await trial.stock()).toEqual([5, 3, 5]);
    await made(trial, after, { type: "cancel", refundMinor: 3681 });
    expect(await trial.stock()).toEqual([5, 5, 5]);
  });

  test.each([
    ["no tax", [], false, 9997],
    ["two taxes on top", [{ rate: "5" }, { rate: "9.975" }], false, 11_495],
    ["tax in its prices", [{ rate: "20" }], true, 10_097],
  ])("an unpaid order with %s comes to what its edit was priced at", async (_, rates, included, totalMinor) => {
    const trial = await open();
    if (rates.length > 0) await chargeTax(trial.store, rates, included);
    const order = await trial.order(false, SHIPPING);
    const lines = editOf(order, 1, trial.sizes.L, 3, 2499);
    const amounts = await trial.remote.priceEdit(order, lines);
    expect(amounts?.totalMinor).toBe(totalMinor);
    expect(await refused(trial, order, { type: "edit", lines, totalMinor: totalMinor + 1 })).toBe("total_changed");
    expect(await made(trial, order, { type: "edit", lines, totalMinor })).toMatchObject({
      ...amounts,
      lines: [{ quantity: 1 }, { quantity: 3, unitMinor: 2499 }],
    });
    expect(await trial.stock()).toEqual([4, 5, 2]);
  });

  test("an edit has no price if it would move a paid total, unsettle a coupon or oversell", async () => {
    const { store, remote, order, sizes } = await open();
    const code = randomUUID();
    await store.rest("POST", "coupons", { code, discount_type: "percent", amount: "15" });
    for (const placed of [await order(true), await order(false, { coupon_lines: [{ code }] })])
      expect(await remote.priceEdit(placed, editOf(placed, 0, sizes.L, 2, 2499))).toBeNull();
    const unpaid = await order(false);
    expect(await remote.priceEdit(unpaid, editOf(unpaid, 0, sizes.L, 5, 2499))).not.toBeNull();
    expect(await remote.priceEdit(unpaid, editOf(unpaid, 0, sizes.L, 6, 2499))).toBeNull();
  });
});

const CHANGES: [string, (trial: Trial, order: RemoteOrder) => StoreChange, writes: string[]][] = [
  ["cancellation", () => ({ type: "cancel", refundMinor: 4000 }), ["refund", "cancelled"]],
  ["refund", () => ({ type: "refund", amountMinor: 700, lines: [], returnKey: null }), ["refund"]],
  ["new address", ({ address }) => ({ type: "readdress", address: { ...address, ...SEATTLE } }), ["update"]],
  [
    "edit",
    ({ sizes }, order) => ({ type: "edit", lines: editOf(order, 0, sizes.M, 2, 2000), totalMinor: 4000 }),
    ["update"],
  ],
];

describe.each(["lost_answer", "server_error", "firewall_page"] as const)("with a %s at any one call", (fault) => {
  test.each(CHANGES)("a %s is written once", async (_, changeOf, writes) => {
    const trial = await openFakeTrial();
    const { store, remote } = trial;
    await store.rest("PUT", `products/${trial.shirt.id}/variations/${trial.sizes.M}`, { stock_quantity: 99 });
    for (let failAt = 1, struck = true; struck; failAt++) {
      const order = await trial.order(true);
      const [change, key] = [changeOf(trial, order), randomUUID()];
      let calls = 0;
      store.beforeCall = () => (++calls === failAt ? store.fail(fault) : undefined);
      const first = await remote.change(order, change, key).catch((error: unknown) => error);
      struck = calls >= failAt;
      store.beforeCall = null;
      expect(first instanceof StoreTrouble).toBe(struck);
      if ((await remote.lookUp(order, change, key)) !== "done") await remote.change(order, change, key);
      expect(await remote.lookUp(order, change, key)).toBe("done");
      expect(store.orderWrites.splice(0).map(({ operation }) => operation)).toEqual(writes);
    }
  });
});

test.each([true, false])(
  "a refund is running, and is not shown or sent again, until the gateway says %s",
  async (pays) => {
    const { store, remote, order, reread } = await openFakeTrial();
    const placed = await order(true);
    const [change, key] = [{ type: "cancel", refundMinor: 4000 } as const, randomUUID()];
    const meanwhile: unknown[] = [];
    store.orders.gateway = async () => {
      await remote.change(placed, change, key);
      meanwhile.push(await remote.lookUp(placed, change, key), (await reread(placed)).refunds);
      return pays;
    };
    expect(await remote.change(placed, change, key)).toMatchObject(pays ? { ok: true } : { code: "refund_refused" });
    expect(meanwhile).toEqual(["running", []]);
    expect(await remote.lookUp(placed, change, key)).toBe(pays ? "done" : "not_done");
    expect((await reread(placed)).status).toBe(pays ? "cancelled" : "placed");
  },
);

test("units that were refunded before the order shipped are not in its parcel", async () => {
  let now = new Date("2027-01-01T10:00:00Z");
  const trial = await openFakeTrial({ now: () => now });
  const order = await trial.order(true);
  await made(trial, order, {
    type: "refund",
    amountMinor: 2000,
    lines: [{ lineId: lineIdOf(order), quantity: 1 }],
    returnKey: null,
  });
  now = new Date("2027-01-02T10:00:00Z");
  await trial.store.ship(order.id);
  expect((await trial.reread(order)).lines).toMatchObject([
    { quantity: 2, shipments: [{ quantity: 1, shippedAt: now }] },
  ]);
});

test("a status that a plug-in added, and a return, are left to staff", async () => {
  const trial = await openFakeTrial();
  const order = await trial.order(false, { status: "packed" });
  expect(await refused(trial, order, { type: "cancel", refundMinor: 0 })).toBe("order_closed");
  expect(await refused(trial, order, { type: "return", lines: [], reason: null })).toBe("not_supported");
});

test("an edit that the store totals otherwise is never called done, or made again", async () => {
  const { store, remote, order, sizes } = await openFakeTrial();
  const placed = await order(true);
  const [change, key] = [
    { type: "edit", lines: editOf(placed, 0, sizes.M, 2, 2000), totalMinor: 4000 } as const,
    randomUUID(),
  ];
  store.beforeCall = (kind) => (kind === "order_write" ? chargeTax(store, [{ rate: "10" }]) : undefined);
  for (let time = 0; time < 2; time++)
    expect(await remote.change(placed, change, key)).toMatchObject({ code: "edited_otherwise" });
  expect(await remote.lookUp(placed, change, key)).toBe("begun");
  expect(store.orderWrites).toHaveLength(1);
});
