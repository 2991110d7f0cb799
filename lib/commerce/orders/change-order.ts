import { eq } from "drizzle-orm";
import { orderEvents, orderLines, orders } from "@/drizzle/schema/orders";
import { conflictsIn, type Expected, refuseConflicts } from "@/lib/core/edits";
import { FOR_STAFF } from "@/lib/core/languages/speech";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import { type Address, everyFieldOf } from "@/lib/core/vocabulary/address";
import { type OrderMove, statusAfter } from "@/lib/core/vocabulary/order-status";
import { type OrderEventDetail, type OrderEventKind, orderAuthorSchema } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { speaking } from "@/lib/platform/languages/speaking";
import { publish } from "@/lib/platform/live/publish";
import { ORDER_LISTENERS } from "./listeners";
import {
  type Author,
  NO_SUCH_ORDER,
  type Order,
  type OrderChange,
  type OrderLine,
  type OrderRow,
  whyTooLate,
} from "./order";
import { rememberAddress } from "./personal-data";
import { completeOrders, readOrder } from "./queries/read-order";
import { paymentStatusOf } from "./refunds/amounts";

/** The order's row guards its lines, payments and refunds too. */
export async function lockOrder(tx: Tx, id: string): Promise<Order | null> {
  const [order] = await completeOrders(
    tx,
    await tx.db.select().from(orders).where(eq(orders.id, id)).for("no key update"),
  );
  return order ?? null;
}

/** Runs `work` under the order's lock, in the caller's transaction if there is one. */
export function withAnyOrder<T>(
  ctx: Ctx,
  id: string,
  work: (tx: Tx, order: Order) => Promise<Result<T>>,
): Promise<Result<T>> {
  return transact(ctx, async (tx) => {
    const order = await lockOrder(tx, id);
    return order ? work(tx, order) : NO_SUCH_ORDER;
  });
}

export function onlyInItsStore({ number }: OrderRow): Refusal<"done_in_store"> {
  return refuse(
    "conflict",
    "done_in_store",
    `Do that to order ${number} in its store's own admin. It then shows here.`,
  );
}

/** The same for work on our own record, which for a connected store's order would only make the copy untrue. */
export function withOrder<T>(
  ctx: Ctx,
  id: string,
  work: (tx: Tx, order: Order) => Promise<Result<T>>,
): Promise<Result<T>> {
  return withAnyOrder(ctx, id, async (tx, order) =>
    storeCan(order, "connected") ? onlyInItsStore(order) : work(tx, order),
  );
}

type Fields = Partial<Omit<OrderRow, "status">>;

/**
 * Each status keeps the time at which it was reached. Only the copy of an order that lives in another system is
 * written with this directly, since that system's moves are not ours to forbid.
 */
export async function writeOrder(tx: Tx, order: OrderRow, fields: Partial<OrderRow>): Promise<void> {
  const now = tx.now();
  const moved = (field: "status" | "paymentStatus"): boolean => (fields[field] ?? order[field]) !== order[field];
  await tx.db
    .update(orders)
    .set({
      updatedAt: now,
      ...(moved("status") && { statusAt: now }),
      ...(moved("paymentStatus") && { paymentStatusAt: now }),
      ...fields,
    })
    .where(eq(orders.id, order.id));
  publish(tx, "orders");
}

export function updateOrder(tx: Tx, order: OrderRow, fields: Fields): Promise<void> {
  return writeOrder(tx, order, fields);
}

/** The one way in which we change an order's status. The caller has asked `canMove` under the order's lock. */
export function moveOrder(tx: Tx, order: OrderRow, move: OrderMove, fields: Fields = {}): Promise<void> {
  const status = statusAfter(order.status, move);
  if (!status) throw new Error(`An order that is ${order.status} cannot ${move}`);
  return writeOrder(tx, order, { ...fields, status });
}

export async function updateLine(tx: Tx, line: OrderLine, fields: Partial<OrderLine>): Promise<void> {
  await tx.db.update(orderLines).set(fields).where(eq(orderLines.id, line.id));
}

export async function announce(tx: Tx, change: OrderChange): Promise<void> {
  for (const listener of ORDER_LISTENERS) await speaking(FOR_STAFF, () => listener(tx, change));
  publish(tx, "orders");
}

/** After one of these, what has been paid stands otherwise against what is owed. */
const MOVES_MONEY: readonly OrderEventKind[] = [
  "paid",
  "surplus_paid",
  "refunded",
  "refund_failed",
  "edited",
  "exchange_approved",
  "exchange_rejected",
  "exchange_shipped",
];

/** The order as it now stands, with its payment status brought in line if the change bears on that. */
async function afterChange(tx: Tx, orderId: string, kind: OrderEventKind, by: Author): Promise<Order> {
  const order = present(await readOrder(tx, orderId), "the order");
  const isReport = by.type === "external" && kind === "paid";
  const bears =
    (MOVES_MONEY.includes(kind) && !isReport) ||
    (order.paymentStatus === "partly_paid" && order.status !== "cancelled");
  const paymentStatus = bears ? paymentStatusOf(order) : order.paymentStatus;
  if (paymentStatus === order.paymentStatus) return order;
  await updateOrder(tx, order, { paymentStatus });
  return { ...order, paymentStatus, paymentStatusAt: tx.now() };
}

/** Ends every change: the timeline entry, the audit of staff, and the listeners. Returns the order as it now stands. */
export async function recordChange(
  tx: Tx,
  orderId: string,
  kind: OrderEventKind,
  by: Author,
  detail: OrderEventDetail = {},
): Promise<Order> {
  const [entry] = await tx.db
    .insert(orderEvents)
    .values({ orderId, kind, by: orderAuthorSchema.parse(by), detail, at: tx.now() })
    .returning({ id: orderEvents.id });
  const order = await afterChange(tx, orderId, kind, by);
  const { amountMinor, refundId, exchangeId } = detail;
  if (by.type === "staff")
    await audit(tx, by, `order.${kind}`, orderId, { number: order.number, amountMinor, refundId, exchangeId });
  await announce(tx, { entryId: present(entry, "the timeline entry").id, kind, by, detail, order });
  return order;
}

/** `address` has passed `checkAddress`. The amounts stay as they were agreed, and access follows the email. */
export function changeAddress(
  ctx: Ctx,
  orderId: string,
  address: Address,
  by: Author,
  expected?: Expected,
): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    const refusal =
      whyTooLate(order) ?? refuseConflicts(conflictsIn(everyFieldOf(order.address), everyFieldOf(address), expected));
    if (refusal) return refusal;
    await updateOrder(tx, order, { address, email: address.email, requestedAddress: null });
    if (order.buyerId) await rememberAddress(tx, order.buyerId, address);
    return ok(await recordChange(tx, order.id, "address_changed", by, { previousAddress: order.address ?? undefined }));
  });
}
