import { describe, expect, test } from "vitest";
import type { StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { Remote, RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { JO, type OpenShopify, openShopify } from "@/lib/testing/stores/shopify/open-store";

type Prepare = (store: OpenShopify, order: RemoteOrder) => Promise<StoreChange>;

const oneOf = ({ lines }: RemoteOrder) => [{ lineId: lines[0].id, quantity: 1 }];

async function openReturn({ fake, remote, read }: OpenShopify, order: RemoteOrder): Promise<void> {
  await fake.ship(order.id);
  await remote.change(await read(order.id), { type: "return", lines: oneOf(order), reason: null }, "earlier");
}

const CHANGES: [name: string, writes: string[], prepare: Prepare][] = [
  ["a cancellation", ["orderCancel"], async () => ({ type: "cancel", refundMinor: 4000 })],
  ["a new address", ["orderUpdate"], async () => ({ type: "readdress", address: { ...JO, line1: "9 Low Road" } })],
  [
    "an edit",
    ["orderEditCommit"],
    async ({ small, medium }, order) => ({
      type: "edit",
      totalMinor: 4500,
      lines: [
        { ...oneOf(order)[0], variantId: small, unitMinor: 2000 },
        { lineId: null, variantId: medium, quantity: 1, unitMinor: 2500 },
      ],
    }),
  ],
  [
    "an addition like a line that is there",
    ["orderEditCommit"],
    async ({ small }) => ({
      type: "edit",
      totalMinor: 8000,
      lines: [{ lineId: null, variantId: small, quantity: 2, unitMinor: 2000 }],
    }),
  ],
  [
    "a refund",
    ["refundCreate"],
    async (_, order) => ({ type: "refund", amountMinor: 2000, lines: oneOf(order), returnKey: null }),
  ],
  [
    "a return",
    ["returnCreate"],
    async ({ fake }, order) => {
      await fake.ship(order.id);
      return { type: "return", lines: oneOf(order), reason: "faulty" };
    },
  ],
  [
    "an exchange",
    ["returnCreate"],
    async ({ fake, medium }, order) => {
      await fake.ship(order.id);
      return { type: "exchange", lines: [{ ...oneOf(order)[0], variantId: medium }], reason: "misfit" };
    },
  ],
  [
    "a withdrawal",
    ["returnCancel"],
    async (store, order) => {
      await openReturn(store, order);
      return { type: "withdraw_return", returnKey: "earlier" };
    },
  ],
  [
    "the refund of a return",
    ["refundCreate", "returnClose"],
    async (store, order) => {
      await openReturn(store, order);
      return { type: "refund", amountMinor: 2000, lines: oneOf(order), returnKey: "earlier" };
    },
  ],
];

/** What the worker does on each attempt. */
async function attempt(remote: Remote, id: string, change: StoreChange): Promise<string> {
  const key = `change-${id}`;
  const order = await remote.readOrder(id);
  if ((await remote.lookUp(order, change, key)) === "done") return "done";
  expect(await remote.change(order, change, key)).toEqual({ ok: true, value: null });
  return remote.lookUp(await remote.readOrder(id), change, key);
}

describe.each(CHANGES)("%s", (_, writes, prepare) => {
  test.each(["lost_answer", "maintenance_page"] as const)(
    "is written once, whichever call meets a %s",
    async (fault) => {
      const store = await openShopify();
      const { fake } = store;
      for (let doomed = 1, met = true; met; doomed++) {
        const order = await store.order();
        const change = await prepare(store, order);
        fake.orderWrites.length = 0;
        let calls = 0;
        fake.beforeCall = () => {
          if (++calls === doomed) fake.fail(fault);
        };
        const first = await attempt(store.reopen(), order.id, change).catch((error) => {
          if (!(error instanceof StoreTrouble)) throw error;
        });
        met = calls >= doomed;
        if (!met) expect(first).toBe("done");
        fake.beforeCall = null;
        // Another process takes over, when Shopify has forgotten its idempotency keys.
        store.advance(2 * 86_400_000);
        expect(await attempt(store.reopen(), order.id, change)).toBe("done");
        expect(fake.orderWrites).toEqual(writes.map((operation) => ({ orderId: order.id, operation })));
      }
    },
  );

  test("is written once through a throttle, with costs that are linear", async () => {
    const store = await openShopify({ costing: "linear" });
    const order = await store.order();
    const change = await prepare(store, order);
    store.fake.orderWrites.length = 0;
    store.fake.fail("throttle", { only: "order_writes" });
    expect(await attempt(store.remote, order.id, change)).toBe("done");
    expect(store.fake.orderWrites.map(({ operation }) => operation)).toEqual(writes);
  });
});

test("two workers that send one refund together make one", async () => {
  const { remote, reopen, order, read } = await openShopify();
  const placed = await order();
  const refund: StoreChange = { type: "refund", amountMinor: 500, lines: [], returnKey: null };
  const other = reopen();
  await other.countProducts();
  await Promise.all([remote, other].map((each) => each.change(placed, refund, "key")));
  expect((await read(placed.id)).refunds).toMatchObject([{ key: "key", amountMinor: 500 }]);
});
