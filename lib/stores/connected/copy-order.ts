import { and, eq, isNull, or, sql } from "drizzle-orm";
import { orders, payments } from "@/drizzle/schema/orders";
import { lockOrder, recordChange, writeOrder } from "@/lib/commerce/orders/change-order";
import { EXTERNAL, isErased, type Order, type OrderRow } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { paymentStatusOf } from "@/lib/commerce/orders/refunds/amounts";
import { changedSince, isMet } from "@/lib/commerce/orders/store-changes/bound";
import { endStoreChange } from "@/lib/commerce/orders/store-changes/end";
import { postNews } from "@/lib/commerce/orders/tell-buyer";
import { sum } from "@/lib/commerce/quotes/shares";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { present } from "@/lib/core/result";
import { type Connection, storeSetting } from "@/lib/core/settings/store";
import { type OrderEventDetail, type OrderEventKind, orderNumberKey } from "@/lib/core/vocabulary/orders";
import { readConversation } from "@/lib/journal/queries";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { differs, STATUS_EVENTS } from "@/lib/stores/reported/update-reported";
import { conversationOfTag } from "./checkout-tag";
import { copyLines, withoutBlanks } from "./copy-lines";
import { copyRefunds } from "./copy-refunds";
import type { RemoteOrder } from "./remote";

/** Copies share this lock, and disconnecting takes it alone, so that no copy is made after it. */
export const COPIES_LOCK = sql`hashtext('store order copies')`;

type Terms = Omit<RemoteOrder, "id" | "lines" | "refunds" | "changedAt" | "payUrl" | "tag"> &
  Pick<OrderRow, "remoteId" | "source" | "subtotalMinor" | "paymentUrl">;

function termsOf(
  { kind }: Connection,
  { id, lines, refunds, changedAt: _, payUrl, tag: __, ...terms }: RemoteOrder,
): Terms {
  return {
    ...{ ...terms, remoteId: id, source: kind, paymentUrl: payUrl, address: withoutBlanks(terms.address) },
    subtotalMinor: sum(lines.map(({ quantity, unitMinor }) => quantity * unitMinor)),
    paidMinor: Math.max(terms.paidMinor, sum(refunds.map(({ amountMinor }) => amountMinor))),
  };
}

/** The copy, or the imported order that it becomes. One with another email is some other shop's order of that number. */
async function findCopy(tx: Tx, { id, number, email }: RemoteOrder): Promise<string | undefined> {
  const imported = and(
    eq(orders.source, "external"),
    eq(orders.numberKey, orderNumberKey(number)),
    or(isNull(orders.email), eq(orders.email, email ?? "")),
  );
  const [row] = await tx.db
    .select({ id: orders.id })
    .from(orders)
    .where(or(eq(orders.remoteId, id), imported))
    .orderBy(orders.remoteId)
    .limit(1);
  return row?.id;
}

/** Nothing is paid on it yet, so that its payment is recorded like any later one. */
async function insertCopy(tx: Tx, connection: Connection, remote: RemoteOrder): Promise<string | undefined> {
  const { placedAt } = remote;
  await tx.db
    .insert(orders)
    .values({
      ...{ ...termsOf(connection, remote), id: tx.newId("ord"), numberKey: orderNumberKey(remote.number) },
      ...{ status: "placed", paidMinor: 0, paymentStatus: "unpaid" },
      ...{ statusAt: placedAt, paymentStatusAt: placedAt, updatedAt: new Date(0) },
    })
    .onConflictDoNothing();
  // Another read may have inserted it first.
  return findCopy(tx, remote);
}

/** A parcel's time is known. Any other move is dated by the order's last change, and is told as "as of" then. */
function timesOf(
  order: Order,
  { status, lines, refunds, changedAt, placedAt }: RemoteOrder,
  paid: boolean,
): Partial<OrderRow> {
  const shippedAt = lines.flatMap(({ shipments }) => shipments.map((each) => each.shippedAt.getTime()));
  const isOnItsWay = (status === "shipped" || status === "partly_shipped") && shippedAt.length > 0;
  const isKnown = [placedAt, ...refunds.map(({ at }) => at)].some((at) => at >= changedAt);
  const moved = status !== order.status;
  return {
    ...(moved && { statusAt: isOnItsWay ? new Date(Math.max(...shippedAt)) : changedAt }),
    ...(moved && { cancelReason: status === "cancelled" ? "external" : null }),
    ...(paid && { paymentStatusAt: changedAt }),
    ...((moved || paid) && !isKnown && { standInTimes: [...order.standInTimes, changedAt.toISOString()] }),
  };
}

async function writeCopy(tx: Tx, order: Order, remote: RemoteOrder, connection: Connection): Promise<void> {
  const given = termsOf(connection, remote);
  // Money on record is never unrecorded, and no copy brings back what was erased.
  const terms = {
    ...{ ...given, paidMinor: Math.max(order.paidMinor, given.paidMinor) },
    ...(isErased(order) && { email: null, address: null, paymentUrl: null }),
  };
  const linesChanged = await copyLines(tx, order, remote, connection.key);
  if (!linesChanged && !differs<OrderRow>(order, terms)) return;

  const payment = { id: tx.newId("pay"), amountMinor: terms.paidMinor - order.paidMinor, at: remote.changedAt };
  if (payment.amountMinor > 0)
    await tx.db.insert(payments).values({ ...payment, orderId: order.id, eventId: payment.id, provider: "external" });
  const readdressed = terms.address && order.address && formatAddress(terms.address) !== formatAddress(order.address);
  await writeOrder(tx, order, {
    ...{ ...terms, ...timesOf(order, remote, payment.amountMinor > 0) },
    paymentStatus: paymentStatusOf({ ...order, ...terms }),
    // What was asked of it while it was only reported.
    ...(terms.status !== "placed" && { cancelRequestedAt: null }),
    ...((terms.status !== "placed" || readdressed) && { requestedAddress: null }),
  });

  const entries: [OrderEventKind, OrderEventDetail][] =
    order.remoteId && order.remoteChangedAt ? [] : [["reported", {}]];
  if (payment.amountMinor > 0) entries.push(["paid", { paymentId: payment.id, amountMinor: payment.amountMinor }]);
  if (readdressed) entries.push(["address_changed", { previousAddress: order.address ?? undefined }]);
  if (terms.status !== order.status) entries.push([STATUS_EVENTS[terms.status], {}]);
  for (const [kind, detail] of entries.length > 0 ? entries : [["reported", {}] as const])
    await recordChange(tx, order.id, kind, EXTERNAL, detail);
}

/** The chat that made the link gets the credit, and no access: that still takes a proven email. */
async function tieToChat(tx: Tx, order: Order, { tag }: RemoteOrder): Promise<void> {
  const conversationId = order.conversationId === null && tag && conversationOfTag(tx, tag);
  if (!conversationId || (await readConversation(tx, conversationId))?.closed !== false) return;
  await tx.db.update(orders).set({ conversationId }).where(eq(orders.id, order.id));
  await postNews(tx, conversationId, { type: "order_placed_at_store", orderId: order.id }, order.id);
}

/** Staff need not decide on what has been done in the store meanwhile, or can no longer be done as it was agreed. */
async function endOvertaken(tx: Tx, order: Order): Promise<void> {
  for (const row of order.storeChanges.filter(({ status }) => status === "awaiting_approval")) {
    const changed = changedSince(tx, order, row.bound);
    if (changed.length > 0)
      await endStoreChange(
        tx,
        order,
        row,
        isMet(order, row.change) ? { status: "done" } : { status: "failed", changed },
      );
  }
}

/**
 * Brings the copy in line with what a read that began at `readAt` found. An older read never overwrites a newer one.
 * Null if the store has been disconnected since, or has two orders of this number.
 */
export function copyOrder(app: Ctx, connection: Connection, remote: RemoteOrder, readAt: Date): Promise<Order | null> {
  return transact(app, async (tx) => {
    await tx.db.execute(sql`select pg_advisory_xact_lock_shared(${COPIES_LOCK})`);
    if ((await readFreshSetting(tx, storeSetting)).connection?.key !== connection.key) return null;
    const id = (await findCopy(tx, remote)) ?? (await insertCopy(tx, connection, remote));
    const before = id ? await lockOrder(tx, id) : null;
    if (!before) return null;
    const knownAt = before.remoteId ? before.remoteChangedAt : null;
    // A store's own times are in whole seconds, so within one ours decide.
    if (knownAt && (remote.changedAt < knownAt || (remote.changedAt <= knownAt && readAt < before.updatedAt)))
      return before;

    await writeCopy(tx, before, remote, connection);
    await tx.db.update(orders).set({ remoteChangedAt: remote.changedAt }).where(eq(orders.id, before.id));
    await copyRefunds(tx, before, remote.refunds);
    await tieToChat(tx, before, remote);
    await endOvertaken(tx, present(await readOrder(tx, before.id), "the order"));
    await tx.db.update(orders).set({ updatedAt: readAt }).where(eq(orders.id, before.id));
    return readOrder(tx, before.id);
  });
}
