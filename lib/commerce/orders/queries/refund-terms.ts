import type { Order } from "@/lib/commerce/orders/order";
import { priceRefund, type RefundPrice } from "@/lib/commerce/orders/refunds/amounts";
import { type Result, refuse } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import { countOf } from "@/lib/core/text";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { type Ctx, later } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";

/** What a buyer may ask back for these units, or for all that is left. Staff are not bound by the window. */
export async function readRefundTerms(ctx: Ctx, order: Order, units?: LineUnits[]): Promise<Result<RefundPrice>> {
  if (order.paidMinor === 0)
    return refuse("conflict", "not_paid", `No payment is on record for order ${order.number}, so I can't refund it.`);
  const price = priceRefund(order, units);
  if (!price.ok || order.status !== "delivered") return price;
  const { windowDays } = await readFreshSetting(ctx, returnsSetting);
  if (ctx.now() <= later(order.statusAt, windowDays * 86_400_000)) return price;
  const window = countOf(windowDays, "day");
  return refuse("conflict", "window_closed", `Order ${order.number} is past our return window of ${window}.`);
}
