import { sum } from "@/lib/commerce/quotes/shares";
import { ok, type Result, refuse } from "@/lib/core/result";
import { canMove } from "@/lib/core/vocabulary/order-status";
import { type LineUnits, unitsOut, unitsToShip } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import type { Ctx, Tx } from "@/lib/platform/context";
import { moveOrder, recordChange, updateLine, updateOrder, withOrder } from "./change-order";
import { type Author, linesToShip, type Order, pickUnits, standingExchanges } from "./order";
import { parcelsOf } from "./parcels";
import { restock } from "./restock";

type Handling = { restock: boolean; note?: string };
export type Return = Handling & { lines: LineUnits[] };

/** `parcel` counts from 1. Without it, every parcel that is still out. */
export type ParcelRefusal = Handling & { parcel?: number };

const NOT_OUT = refuse(
  "conflict",
  "not_returnable",
  "Only units that were shipped, and are not back yet, can be received.",
);

export async function takeBack(
  tx: Tx,
  order: Order,
  kind: "returned" | "parcel_refused",
  { lines, note, restock: restocking }: Return,
  by: Author,
): Promise<Order | null> {
  const picked = pickUnits(order, lines, unitsOut);
  if (!picked) return null;
  for (const { line, quantity } of picked)
    await updateLine(tx, line, { returnedQuantity: line.returnedQuantity + quantity });
  const changed = await recordChange(tx, order.id, kind, by, { lines, note });
  return restocking ? restock(tx, changed, lines) : changed;
}

/** No money has moved, and no buyer who paid the courier is asking for it back or for an exchange. */
function awaitsPayment(order: Order): boolean {
  const asked = order.refunds.some(({ status }) => status === "requested") || standingExchanges(order).length > 0;
  return storeCan(order, "settle") && order.paymentStatus === "unpaid" && !asked;
}

function isAllBack({ lines }: Order): boolean {
  return lines.every((line) => unitsOut(line) === 0);
}

/** What had not been sent yet goes back into stock. */
async function close(tx: Tx, order: Order, by: Author): Promise<Order> {
  await moveOrder(tx, order, "send_back", { cancelReason: "sent_back", paymentUrl: null });
  const unsent = linesToShip(order).map((line) => ({ lineId: line.id, quantity: unitsToShip(line) }));
  return restock(tx, await recordChange(tx, order.id, "cancelled", by), unsent);
}

/**
 * Records goods that came back. It moves no money: a refund is its own decision. An order that was neither
 * delivered nor paid for is closed once all of it is back.
 */
export function receiveReturn(ctx: Ctx, orderId: string, received: Return, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, before) => {
    const order = await takeBack(tx, before, "returned", received, by);
    if (!order) return NOT_OUT;
    return ok(
      order.status === "shipped" && awaitsPayment(order) && isAllBack(order) ? await close(tx, order, by) : order,
    );
  });
}

/** Records that a parcel came back unpaid. What was due on it is no longer owed, and with nothing left out the order closes. */
export function refuseParcel(ctx: Ctx, orderId: string, refusal: ParcelRefusal, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    const refused = parcelsOf(order).filter(({ number, refused }) => !refused && number === (refusal.parcel ?? number));
    if (!canMove(order, "send_back") || refused.length === 0)
      return refuse("conflict", "no_such_parcel", `That parcel of order ${order.number} is not out.`);
    if (!awaitsPayment(order)) {
      const why = `Order ${order.number} is not waiting for its payment here, or a refund has been asked for.`;
      return refuse("conflict", "not_awaiting_payment", `${why} Record a return instead.`);
    }
    const contents = refused.flatMap((parcel) => parcel.contents);
    // Some of it may have been recorded as a return already.
    const lines = order.lines.flatMap((line) => {
      const inParcels = sum(contents.filter((each) => each.line === line).map(({ quantity }) => quantity));
      const quantity = Math.min(inParcels, unitsOut(line));
      return quantity > 0 ? [{ lineId: line.id, quantity }] : [];
    });
    await updateOrder(tx, order, {
      refusedParcels: [...order.refusedParcels, ...refused.map(({ number }) => number)],
      waivedMinor: order.waivedMinor + sum(refused.map(({ dueMinor }) => dueMinor)),
    });
    const changed =
      (await takeBack(tx, order, "parcel_refused", { ...refusal, lines }, by)) ??
      (await recordChange(tx, order.id, "parcel_refused", by, { note: refusal.note }));
    return ok(isAllBack(changed) ? await close(tx, changed, by) : changed);
  });
}
