import { sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { cartRemoval } from "@/lib/commerce/cart/edit";
import { stockMove, takeStock } from "@/lib/commerce/catalog/stock";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import { canMove } from "@/lib/core/vocabulary/order-status";
import { isOwing } from "@/lib/core/vocabulary/orders";
import type { Quote } from "@/lib/core/vocabulary/quotes";
import type { Ctx, Tx } from "@/lib/platform/context";
import { sqlStatement, textArray } from "@/lib/platform/db/statement";
import { publish } from "@/lib/platform/live/publish";
import { openCase } from "@/lib/support/open-case";
import { addressKeyOf } from "./address-key";
import { networkKeyOf } from "./caps";
import { announce, moveOrder, recordChange, updateLine, withOrder } from "./change-order";
import type { Author, BuyerAuthor, Order, OrderLine, OrderRow } from "./order";

export type NewOrder = { buyerId: string; quote: Quote; needsReview: boolean };

type Assigned = Pick<OrderRow, "number" | "numberKey" | "networkKey">;
type Written = Record<"order" | "lines" | "by" | "detail" | "moves" | "buyerId" | "conversationId", string>;

/** A number that an imported order has is passed over, so that no order of ours is ever given one. */
const insertOrder = sqlStatement<Written & { variantIds: string[] }, Assigned & { entryId: string }>(
  (slot) => sql`
    with recursive drawn (number) as (
      select nextval('order_numbers')
      union all
      select nextval('order_numbers') from drawn where exists (select from orders where number_key = drawn.number::text)
    ), placed as (
      insert into orders
      select made.* from (select max(number)::text as number from drawn) free,
        jsonb_populate_record(null::orders, ${slot("order")}::jsonb || jsonb_build_object(
          'number', free.number, 'number_key', free.number, 'network_key', ${networkKeyOf(slot("conversationId"))})) made
      returning id, number, number_key, network_key, placed_at
    ), lines as (
      insert into order_lines select * from jsonb_populate_recordset(null::order_lines, ${slot("lines")}::jsonb)
    ), entry as (
      insert into order_events (order_id, kind, by, detail, at)
      select id, 'placed', ${slot("by")}::jsonb, ${slot("detail")}::jsonb, placed_at from placed
      returning id
    ), stock as (${stockMove(slot("moves"), textArray(slot("variantIds")))}
    ), cart as (${cartRemoval(slot("buyerId"))})
    select number, number_key as "numberKey", network_key as "networkKey", entry.id as "entryId" from placed, entry`,
);

function byColumn(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [toSnakeCase(name), value]));
}

function opensPayment({ paymentMethod, totalMinor }: Pick<Order, "paymentMethod" | "totalMinor">): boolean {
  return paymentMethod === "online" && totalMinor > 0;
}

function rowOf(tx: Tx, { buyerId, quote, needsReview }: NewOrder, by: BuyerAuthor): Omit<OrderRow, keyof Assigned> {
  const { lines: _, ...terms } = quote;
  const now = tx.now();
  return {
    ...terms,
    ...{ id: tx.newId("ord"), source: "own", buyerId, conversationId: by.conversationId, actionId: by.actionId },
    email: quote.address.email,
    addressKey: addressKeyOf(tx, quote.address),
    status: needsReview ? "needs_review" : "placed",
    paymentStatus: quote.totalMinor === 0 ? "paid" : "unpaid",
    paymentOpen: !needsReview && opensPayment(quote),
    ...{ placedAt: now, statusAt: now, paymentStatusAt: now, updatedAt: now },
    ...{ exchangeMinor: 0, paymentRound: 0, remoteId: null, adminUrl: null, remoteChangedAt: null },
    ...{ paidMinor: 0, refundedMinor: 0, waivedMinor: 0, refusedParcels: [], standInTimes: [], reportKeys: [] },
    ...{ cancelReason: null, cancelRequestedAt: null, requestedAddress: null, paymentUrl: null, payBy: null },
  };
}

export function newLine(
  tx: Tx,
  line: Quote["lines"][number],
  place: Pick<OrderLine, "orderId" | "position">,
  takesStock: boolean,
): OrderLine {
  const { untaxed: _, unshipped: __, giftCard: ___, finalSale = false, ...bought } = line;
  return {
    ...{ ...bought, ...place, finalSale, id: tx.newId("line"), takenQuantity: takesStock ? line.quantity : 0 },
    ...{ droppedQuantity: 0, returnedQuantity: 0, shippedQuantity: 0 },
    ...{ shippedAt: null, tracking: null, earlierShipments: [], remoteId: null },
  };
}

/**
 * Turns the cart into an order. The caller holds the conversation's lock, and has read the quote after `lockCheckout`.
 * An order that needs review takes no stock until it is accepted, so strangers cannot empty the shelves.
 */
export async function placeOrder(tx: Tx, placing: NewOrder, by: BuyerAuthor): Promise<Order> {
  const { buyerId, quote, needsReview } = placing;
  const { conversationId } = by;
  const row = rowOf(tx, placing, by);
  const lines = quote.lines.map((line, position) => newLine(tx, line, { orderId: row.id, position }, !needsReview));
  const moves = needsReview ? [] : quote.lines.map(({ variantId, quantity }) => ({ id: variantId, change: -quantity }));
  const detail = { amountMinor: quote.totalMinor };
  const [written] = await insertOrder(tx.db, {
    ...{ buyerId, conversationId, variantIds: moves.map(({ id }) => id), moves: JSON.stringify(moves) },
    ...{ order: JSON.stringify(byColumn(row)), lines: JSON.stringify(lines.map(byColumn)) },
    ...{ by: JSON.stringify(by), detail: JSON.stringify(detail) },
  });
  const { entryId, ...assigned } = present(written, "the order");
  const order = { ...row, ...assigned, lines, refunds: [], exchanges: [], storeChanges: [] };
  publish(tx, "catalog");
  await announce(tx, { entryId: Number(entryId), kind: "placed", by, detail, order });
  // The case pauses nothing: the buyer can still follow the order, or cancel it.
  if (needsReview) {
    const title = `Order ${order.number} is past the caps on unpaid orders: accept or cancel it`;
    await openCase(tx, { conversationId, rule: "order_review", title });
  }
  return order;
}

export function acceptOrder(ctx: Ctx, orderId: string, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    if (!canMove(order, "accept"))
      return refuse("conflict", "order_not_in_review", `Order ${order.number} is not waiting to be accepted.`);
    const taken = await takeStock(
      tx,
      order.lines.flatMap(({ variantId, quantity }) => (variantId ? [{ variantId, quantity }] : [])),
    );
    if (!taken.ok) return taken;
    for (const line of order.lines) await updateLine(tx, line, { takenQuantity: line.quantity });
    await moveOrder(tx, order, "accept", {
      paymentOpen: isOwing(order) && opensPayment(order),
    });
    return ok(await recordChange(tx, order.id, "accepted", by));
  });
}
