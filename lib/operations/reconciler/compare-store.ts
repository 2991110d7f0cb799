import { and, desc, eq, gte, isNotNull, max } from "drizzle-orm";
import { orders, storeChanges } from "@/drizzle/schema/orders";
import type { Order } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { sum } from "@/lib/commerce/quotes/shares";
import { present } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { readConnection, withRemote } from "@/lib/stores/connected/connection";
import { copyOrder } from "@/lib/stores/connected/copy-order";
import type { Remote, RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import type { Mismatch } from "./find-mismatches";

const ORDERS_A_RUN = 500;

const WHAT = {
  store_lacks_order: "we changed it, and its store no longer has it",
  store_lacks_refund: "more is on record here as refunded than its store shows",
  store_refunded_twice: "its store shows one of our refunds twice",
  store_not_cancelled: "the buyer was told that it is cancelled, and its store shows otherwise",
  store_did_it_after_all: "the buyer was told that a change was not made, and its store shows that it was",
};

/** `order` was read before `live`, so whatever it shows as done, the store had done by then. */
async function differences(remote: Remote, order: Order, live: RemoteOrder | null): Promise<(keyof typeof WHAT)[]> {
  if (!live) return ["store_lacks_order"];
  const keys = live.refunds.flatMap(({ key }) => key ?? []);
  // Staff are asked to do by hand what the store refused, so only what it accepted counts.
  // An address that has ended is no longer kept, so it cannot be looked up.
  const givenUp = order.storeChanges.filter(
    ({ status, accepted, change }) => status === "failed" && accepted && change.type !== "readdress",
  );
  const found: Record<keyof typeof WHAT, boolean> = {
    store_lacks_order: false,
    store_lacks_refund: order.refundedMinor > sum(live.refunds.map(({ amountMinor }) => amountMinor)),
    store_refunded_twice: new Set(keys).size < keys.length,
    store_not_cancelled:
      live.status !== "cancelled" &&
      order.storeChanges.some(({ change, status }) => change.type === "cancel" && status === "done"),
    store_did_it_after_all: (
      await Promise.all(givenUp.map(({ id, change }) => remote.lookUp(live, change, id)))
    ).includes("done"),
  };
  return (Object.keys(WHAT) as (keyof typeof WHAT)[]).filter((check) => found[check]);
}

/** Reads each order that we have lately written to from its store, and compares. A store that does not answer shows nothing. */
export async function compareWithStore(app: Ctx, since: Date): Promise<Mismatch[]> {
  const connection = await readConnection(app);
  if (!connection) return [];
  const written = await app.db
    .select({ id: orders.id })
    .from(storeChanges)
    .innerJoin(orders, eq(orders.id, storeChanges.orderId))
    .where(and(gte(storeChanges.statusAt, since), isNotNull(orders.remoteId)))
    .groupBy(orders.id)
    .orderBy(desc(max(storeChanges.statusAt)))
    .limit(ORDERS_A_RUN);
  const mismatches: Mismatch[] = [];
  await withRemote(app, connection, async (remote) => {
    for (const { id: orderId } of written) {
      const order = present(await readOrder(app, orderId), "the order");
      if (app.stopping.aborted || !order.remoteId) return;
      const [readAt, live] = [app.now(), await remote.readOrder(order.remoteId)];
      for (const check of await differences(remote, order, live))
        mismatches.push({
          check,
          what: WHAT[check],
          invariant: false,
          key: orderId,
          orderId,
          number: order.number,
          conversationId: null,
        });
      if (live) await copyOrder(app, connection, live, readAt);
    }
  }).catch((error: unknown) => (error instanceof StoreTrouble ? null : Promise.reject(error)));
  return mismatches;
}
