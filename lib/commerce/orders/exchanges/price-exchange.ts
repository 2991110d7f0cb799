import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { outOfStock, unknownVariant } from "@/lib/commerce/catalog/stock";
import { type Order, type OrderLine, pickUnits } from "@/lib/commerce/orders/order";
import { shareOf, unclaimedOf, whatCovers } from "@/lib/commerce/orders/refunds/amounts";
import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import { sentences } from "@/lib/core/text";
import type { SaleVariant } from "@/lib/core/vocabulary/catalog";
import { unitsToShip } from "@/lib/core/vocabulary/orders";
import type { ExchangeLine, Swap } from "@/lib/core/vocabulary/returns";
import { storeCan } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";

export type PricedExchange = { lines: ExchangeLine[]; differenceMinor: number };

/** The units of a line that have been sent, and that no refund or exchange covers. */
export function unitsToExchange(order: Order, line: OrderLine): number {
  return order.status === "cancelled" ? 0 : Math.max(0, unclaimedOf(order, line).quantity - unitsToShip(line));
}

/**
 * Variants that cost the same today are swapped for nothing, whatever was paid. Otherwise it is today's price less the
 * price paid, with the discount and the tax that the line had.
 */
function differenceOf(
  line: OrderLine,
  quantity: number,
  from: SaleVariant,
  to: SaleVariant,
): Pick<ExchangeLine, "differenceMinor" | "differenceTaxMinor"> {
  const listedMinor = to.priceMinor === from.priceMinor ? 0 : (to.priceMinor - line.unitMinor) * quantity;
  if (line.unitMinor === 0) return { differenceMinor: listedMinor, differenceTaxMinor: 0 };
  const likeTheLine = (partMinor: number): number =>
    0 +
    Math.sign(listedMinor) *
      roundedQuotient(BigInt(Math.abs(listedMinor)) * BigInt(partMinor), BigInt(line.unitMinor * line.quantity));
  return { differenceMinor: likeTheLine(line.totalMinor), differenceTaxMinor: likeTheLine(line.taxMinor) };
}

/** What would go back, what would come, and the difference. It writes nothing, and knows nothing of the return window. */
export async function priceExchange(ctx: Ctx, order: Order, swaps: Swap[]): Promise<Result<PricedExchange>> {
  const { number } = order;
  if (!storeCan(order, "exchange")) return refuse("conflict", "not_here", t("refusal.not_here", { number }));
  const picked = pickUnits(order, swaps, (line) => unitsToExchange(order, line));
  if (!picked)
    return refuse("conflict", "nothing_to_exchange", sentences(t("exchange.nothingLeft"), ...whatCovers(order, swaps)));

  const ids = [...order.lines, ...swaps].flatMap(({ variantId }) => variantId ?? []);
  const variants = new Map((await readVariants(ctx, ids)).map((variant) => [variant.variantId, variant]));
  const lines: ExchangeLine[] = [];
  for (const { line, quantity } of picked) {
    const from = variants.get(line.variantId ?? "");
    const to = variants.get(swaps.find(({ lineId }) => lineId === line.id)?.variantId ?? line.variantId ?? "");
    if (!from || !to?.sellable) return unknownVariant();
    if (to.productId !== from.productId) return refuse("conflict", "other_product", t("exchange.otherProduct"));
    const { variantId, sku, title, stock } = to;
    const earlier = sum(lines.map((each) => (each.variantId === variantId ? each.quantity : 0)));
    if (stock !== null && stock < earlier + quantity) return outOfStock(to);
    lines.push({ ...shareOf(order, line, quantity), variantId, sku, title, ...differenceOf(line, quantity, from, to) });
  }
  if (lines.some(({ differenceMinor }) => differenceMinor !== 0) && (await readCurrency(ctx)) !== order.currency)
    return refuse("conflict", "other_currency", t("refusal.other_currency", { number }));
  return ok({ lines, differenceMinor: sum(lines.map(({ differenceMinor }) => differenceMinor)) });
}
