import { and, eq, inArray, or, sql } from "drizzle-orm";
import { orders, storeChanges } from "@/drizzle/schema/orders";
import { lockOrder } from "@/lib/commerce/orders/change-order";
import { openStoreChanges } from "@/lib/commerce/orders/order";
import { endStoreChange } from "@/lib/commerce/orders/store-changes/end";
import { present, type Refusal, refuse } from "@/lib/core/result";
import type { Connection } from "@/lib/core/settings/store";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { OPEN_STORE_CHANGES } from "@/lib/core/vocabulary/store-changes";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { conversationOfTag } from "./checkout-tag";
import { withRemote } from "./connection";
import { COPIES_LOCK, copyOrder } from "./copy-order";
import type { Listed, RemoteOrder } from "./remote";

/**
 * Copies only the orders that concern us: those on record already, those that came of a chat, and those that are
 * `wanted`. The store's other customers are none of our business.
 */
export async function copyOurs(
  app: Ctx,
  connection: Connection,
  found: RemoteOrder[],
  readAt: Date,
  wanted: (order: RemoteOrder) => boolean = () => false,
): Promise<void> {
  if (found.length === 0) return;
  const known = await app.db
    .select({ remoteId: orders.remoteId, numberKey: orders.numberKey, email: orders.email })
    .from(orders)
    .where(
      or(
        inArray(
          orders.remoteId,
          found.map(({ id }) => id),
        ),
        and(
          eq(orders.source, "external"),
          inArray(
            orders.numberKey,
            found.map(({ number }) => orderNumberKey(number)),
          ),
        ),
      ),
    );
  for (const order of found) {
    const isKnown = known.some(({ remoteId, numberKey, email }) =>
      remoteId
        ? remoteId === order.id
        : numberKey === orderNumberKey(order.number) && (email ?? order.email) === order.email,
    );
    if (isKnown || wanted(order) || (order.tag && conversationOfTag(app, order.tag)))
      await copyOrder(app, connection, order, readAt);
  }
}

export async function followOrder(app: Ctx, connection: Connection, remoteId: string): Promise<void> {
  const readAt = app.now();
  const order = await withRemote(app, connection, (remote) => remote.readOrder(remoteId));
  await copyOurs(app, connection, order ? [order] : [], readAt);
}

export async function sweepOrders(app: Ctx, connection: Connection, since: Date): Promise<void> {
  let cursor: string | null = null;
  do {
    app.stopping.throwIfAborted();
    const [readAt, listing] = [app.now(), { since, cursor }];
    const page: Listed<RemoteOrder> = await withRemote(app, connection, (remote) => remote.listOrders(listing));
    await copyOurs(app, connection, page.items, readAt);
    cursor = page.next;
  } while (cursor);
}

/**
 * On disconnecting, the copies stay as reported orders, and what waited to be written is left to staff. A write of
 * unknown outcome has to be looked up first, unless the store no longer lets us look.
 */
export async function releaseOrders(tx: Tx, { kind, access }: Connection): Promise<Refusal | null> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(${COPIES_LOCK})`);
  const waiting = await tx.db
    .select({ orderId: storeChanges.orderId })
    .from(storeChanges)
    .where(inArray(storeChanges.status, OPEN_STORE_CHANGES))
    .groupBy(storeChanges.orderId)
    .orderBy(storeChanges.orderId);
  const locked = [];
  for (const { orderId } of waiting) locked.push(present(await lockOrder(tx, orderId), "the order"));
  const unsure = locked.find((order) => openStoreChanges(order).some(({ writtenAt }) => writtenAt !== null));
  if (unsure && access === "granted")
    return refuse(
      "conflict",
      "store_write_open",
      `A change to order ${unsure.number} is being written to the store. Try again once it has ended, or settle it under Health.`,
    );
  for (const order of locked)
    for (const row of openStoreChanges(order)) {
      const note = row.writtenAt
        ? "The store was disconnected. Check there whether this was done."
        : "The store was disconnected first.";
      await endStoreChange(tx, order, row, { status: "failed", note });
    }

  // Where a reported order has the same number, that one keeps it.
  const isTaken = sql`exists (select from orders twin where twin.source = 'external' and twin.number_key = orders.number_key)`;
  await tx.db
    .update(orders)
    .set({
      source: "external",
      remoteId: null,
      paymentUrl: null,
      numberKey: sql`${orders.numberKey} || case when ${isTaken} then ':' || ${orders.id} else '' end`,
    })
    .where(eq(orders.source, kind));
  publish(tx, "orders");
  return null;
}
