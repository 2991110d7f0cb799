import type { Order, OrderLine } from "@/lib/commerce/orders/order";
import { shipmentsOf } from "@/lib/commerce/orders/parcels";
import { priceRefund, type RefundPrice, unclaimedOf } from "@/lib/commerce/orders/refunds/amounts";
import { sum } from "@/lib/commerce/quotes/shares";
import { t } from "@/lib/core/messages/refusals";
import { type Refusal, type Result, refuse } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import type { ValueOf } from "@/lib/core/settings/setting";
import { listOf } from "@/lib/core/text";
import { isCashWithCourier } from "@/lib/core/vocabulary/order-view";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { isShopsFault, type ReturnReason } from "@/lib/core/vocabulary/returns";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";

const DAY_MS = 86_400_000;

/** Each parcel's window runs from delivery, or where nobody recorded that, from when it should have arrived. */
function unitsPastWindow(order: Order, line: OrderLine, terms: ValueOf<typeof returnsSetting>, now: Date): number {
  const closed = (arrivedMs: number): boolean => now.getTime() > arrivedMs + terms.windowDays * DAY_MS;
  if (order.status === "delivered") return closed(order.statusAt.getTime()) ? line.quantity : 0;
  const past = shipmentsOf(line).filter(({ shippedAt }) => closed(Date.parse(shippedAt) + terms.transitDays * DAY_MS));
  return order.status === "cancelled" ? 0 : sum(past.map(({ quantity }) => quantity));
}

/** The units that nothing covers yet and whose return window is open. */
async function unitsInWindow(ctx: Ctx, order: Order): Promise<{ open: LineUnits[]; days: number }> {
  const terms = await readFreshSetting(ctx, returnsSetting);
  const open = order.lines.flatMap((line) => {
    const inWindow = line.quantity - unitsPastWindow(order, line, terms, ctx.now());
    const quantity = Math.min(inWindow, unclaimedOf(order, line).quantity);
    return quantity > 0 ? [{ lineId: line.id, quantity }] : [];
  });
  return { open, days: terms.windowDays };
}

/** Null if a buyer may send these units back for this reason. Staff are not bound by it. */
export async function whyNotReturnable(
  ctx: Ctx,
  order: Order,
  units: LineUnits[],
  reason?: ReturnReason,
): Promise<Refusal | null> {
  const { open, days } = await unitsInWindow(ctx, order);
  const isOpen = (asked: LineUnits): boolean =>
    open.some(({ lineId, quantity }) => lineId === asked.lineId && quantity >= asked.quantity);
  if (!units.every(isOpen))
    return refuse(
      "conflict",
      "window_closed",
      t("windowClosed", { partly: open.length > 0, number: order.number, days }),
    );
  const final = order.lines.filter(
    ({ id, finalSale, shippedQuantity }) =>
      finalSale && shippedQuantity > 0 && units.some(({ lineId }) => lineId === id),
  );
  if (final.length === 0 || isShopsFault(reason)) return null;
  return refuse("conflict", "final_sale", t("refusal.final_sale", { titles: listOf(final.map(({ title }) => title)) }));
}

/** What a buyer may ask back for these units, or for all that is left within the window. */
export async function readRefundTerms(
  ctx: Ctx,
  order: Order,
  units?: LineUnits[],
  reason?: ReturnReason,
): Promise<Result<RefundPrice>> {
  if (order.paidMinor === 0 && !isCashWithCourier(order))
    return refuse("conflict", "not_paid", t("refusal.not_paid", { number: order.number }));
  const open = units ? [] : (await unitsInWindow(ctx, order)).open;
  const price = priceRefund(order, open.length > 0 ? open : units);
  return (price.ok && (await whyNotReturnable(ctx, order, price.value.lines, reason))) || price;
}
