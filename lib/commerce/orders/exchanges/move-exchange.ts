import { eq, lte } from "drizzle-orm";
import { exchanges } from "@/drizzle/schema/orders";
import { returnStock, takeStock } from "@/lib/commerce/catalog/stock";
import { recordChange, withOrder } from "@/lib/commerce/orders/change-order";
import { lockGoods } from "@/lib/commerce/orders/edits/edit-order";
import { type Author, type Exchange, type Order, SYSTEM } from "@/lib/commerce/orders/order";
import { balanceAfter, rebalance } from "@/lib/commerce/orders/rebalance";
import { takeBack } from "@/lib/commerce/orders/receive-return";
import { dueMinor, unitsBackForRefund, unitsRefunded } from "@/lib/commerce/orders/refunds/amounts";
import { formatMoney } from "@/lib/core/money";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import { isOwing, type Tracking, unitsOut } from "@/lib/core/vocabulary/orders";
import { EXCHANGE_STATUS_LABELS, type ExchangeStatus } from "@/lib/core/vocabulary/returns";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";

type Move = Exclude<ExchangeStatus, "requested">;

/** A replacement may be sent before the goods are back, or with none coming. */
const TRANSITIONS: Record<ExchangeStatus, readonly Move[]> = {
  requested: ["approved", "rejected"],
  approved: ["received", "shipped", "rejected"],
  received: ["shipped", "rejected"],
  shipped: [],
  rejected: [],
};

const HOLDS_RELEASED_AT_ONCE = 100;

export async function endOfHold(tx: Tx): Promise<Date> {
  return later(tx.now(), (await readFreshSetting(tx, returnsSetting)).exchangeHoldDays * 86_400_000);
}

/** Runs `work` under the locks of the order and of the goods. */
async function withExchange<T>(
  ctx: Ctx,
  id: string,
  work: (tx: Tx, order: Order, exchange: Exchange) => Promise<Result<T>>,
): Promise<Result<T>> {
  const [found] = await ctx.db.select({ orderId: exchanges.orderId }).from(exchanges).where(eq(exchanges.id, id));
  if (!found) return refuse("not_found", "exchange_not_found", "There is no such exchange.");
  return withOrder(ctx, found.orderId, async (tx, order) => {
    const exchange = present(
      order.exchanges.find((each) => each.id === id),
      "the exchange",
    );
    await lockGoods(
      tx,
      order,
      exchange.lines.map(({ variantId }) => variantId),
    );
    return work(tx, order, exchange);
  });
}

type Work = (tx: Tx, order: Order, exchange: Exchange) => Promise<Result<Partial<Exchange>>>;

/** `work` refuses before it writes anything, and otherwise gives the fields that change. */
function move(
  ctx: Ctx,
  id: string,
  status: Move,
  by: Author,
  work: Work,
  override?: string,
): Promise<Result<Exchange>> {
  return withExchange(ctx, id, async (tx, order, exchange) => {
    if (!TRANSITIONS[exchange.status].includes(status)) {
      const label = EXCHANGE_STATUS_LABELS[exchange.status].toLowerCase();
      return refuse("conflict", "exchange_moved_on", `That cannot be done to this exchange. Its status is: ${label}.`);
    }
    const fields = await work(tx, order, exchange);
    if (!fields.ok) return fields;
    const [row] = await tx.db
      .update(exchanges)
      .set({ ...fields.value, status, statusAt: tx.now() })
      .where(eq(exchanges.id, id))
      .returning();
    const { note, tracking } = fields.value;
    const detail = { exchangeId: id, note: note ?? override, tracking: tracking ?? undefined };
    await rebalance(tx, order, { kind: `exchange_${status}`, by, detail });
    return ok(present(row, "the exchange"));
  });
}

/** Where the hold has run out, the replacement has to be taken out of stock again. */
async function retake(tx: Tx, { heldUntil, lines }: Exchange): Promise<Refusal | null> {
  const taken = heldUntil ? null : await takeStock(tx, lines);
  return taken?.ok === false ? taken : null;
}

/** The buyer reads `note`. Without `sendBack` they keep the goods. */
export type Approval = { note?: string; sendBack?: boolean };

/** The hold starts afresh, to give the goods time to come back. */
export function approveExchange(
  ctx: Ctx,
  id: string,
  { note, sendBack }: Approval,
  by: Author,
): Promise<Result<Exchange>> {
  return move(
    ctx,
    id,
    "approved",
    by,
    async (tx, _, exchange) => (await retake(tx, exchange)) ?? ok({ note, sendBack, heldUntil: await endOfHold(tx) }),
  );
}

/** Its units can then be refunded or exchanged again, and a difference that was paid goes back. */
export function rejectExchange(ctx: Ctx, id: string, note: string, by: Author): Promise<Result<Exchange>> {
  return move(ctx, id, "rejected", by, async (tx, _, { heldUntil, lines }) => {
    if (heldUntil) await returnStock(tx, lines);
    return ok({ note, heldUntil: null });
  });
}

export function receiveExchange(
  ctx: Ctx,
  id: string,
  { restock }: { restock: boolean },
  by: Author,
): Promise<Result<Exchange>> {
  return move(ctx, id, "received", by, async (tx, order, exchange) => {
    // Some may have been recorded as a return already.
    const lines = order.lines.flatMap((line) => {
      const refunded = unitsRefunded(order, line, "requested", "approved", "refunded") - line.droppedQuantity;
      const recorded = Math.max(0, unitsBackForRefund(order, line) - Math.max(0, refunded));
      const awaited = exchange.lines.find(({ lineId }) => lineId === line.id)?.quantity ?? 0;
      const quantity = Math.min(awaited - recorded, unitsOut(line));
      return quantity > 0 ? { lineId: line.id, quantity } : [];
    });
    await takeBack(tx, order, "returned", { lines, restock }, by);
    return ok({});
  });
}

/** Null if the replacement may go. */
export function whyNotShip(
  order: Order,
  { differenceMinor }: Exchange,
): Refusal<"do_not_ship" | "payment_not_recorded"> | null {
  if (!isOwing(order)) return null;
  const due = formatMoney(dueMinor(order), order.currency);
  if (order.paymentMethod !== "on_delivery")
    return refuse("conflict", "do_not_ship", `Do not ship it: ${due} is still to be paid on order ${order.number}.`);
  // The courier has taken the whole of it, and the credit would hide that.
  return differenceMinor < 0
    ? refuse("conflict", "payment_not_recorded", `Record the payment for order ${order.number} first.`)
    : null;
}

/** `override` is staff's reason for sending it though money is owed. */
export function shipExchange(
  ctx: Ctx,
  id: string,
  { tracking, override }: { tracking?: Tracking; override?: string },
  by: Author,
): Promise<Result<Exchange>> {
  const work: Work = async (tx, order, exchange) => {
    const stop = whyNotShip(order, exchange);
    if (stop && !(override && stop.code === "do_not_ship")) return stop;
    return (await retake(tx, exchange)) ?? ok({ tracking, heldUntil: null });
  };
  return move(ctx, id, "shipped", by, work, override);
}

async function releaseHolds(app: Ctx): Promise<void> {
  const due = await app.db
    .select({ id: exchanges.id })
    .from(exchanges)
    .where(lte(exchanges.heldUntil, app.now()))
    .limit(HOLDS_RELEASED_AT_ONCE);
  for (const { id } of due)
    await withExchange(app, id, async (tx, order, { heldUntil, lines }) => {
      if (!heldUntil || heldUntil > tx.now()) return ok(order);
      await returnStock(tx, lines);
      await tx.db.update(exchanges).set({ heldUntil: null }).where(eq(exchanges.id, id));
      return ok(await recordChange(tx, order.id, "exchange_stock_released", SYSTEM, { exchangeId: id }));
    });
}

/** The exchange stays open, and can go ahead while the replacement is in stock. */
export const exchangeHoldsChore: Chore = { name: "exchange-holds", everyMs: 60_000, run: releaseHolds };

/** What the replacement's courier collects. Credit that is still waiting to be refunded counts towards it. */
export function toCollectForMinor(order: Order, { status, differenceMinor }: Exchange): number {
  if (order.paymentMethod !== "on_delivery" || differenceMinor <= 0) return 0;
  const shipped = status === "shipped" ? order : { ...order, exchangeMinor: order.exchangeMinor + differenceMinor };
  return Math.min(differenceMinor, balanceAfter(order, shipped).dueMinor);
}
