import { and, eq } from "drizzle-orm";
import { checkoutSessions } from "@/drizzle/schema/payments";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { outOfStock, unknownVariant } from "@/lib/commerce/catalog/stock";
import { onlyInItsStore } from "@/lib/commerce/orders/change-order";
import { type Order, whyTooLate } from "@/lib/commerce/orders/order";
import { type Priced, priceOrder } from "@/lib/commerce/quotes/price-order";
import { NOTHING_TO_SHIP } from "@/lib/commerce/quotes/queries";
import { sum } from "@/lib/commerce/quotes/shares";
import { shippingTo, taxAt } from "@/lib/commerce/quotes/terms";
import { countryName } from "@/lib/core/addresses/countries";
import { LIMITS } from "@/lib/core/limits";
import { t } from "@/lib/core/messages/refusals";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import {
  type Discount,
  discountsSetting,
  type ShippingMethod,
  shippingSetting,
  taxSetting,
} from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import type { SaleVariant, StockLine } from "@/lib/core/vocabulary/catalog";
import { isStanding, type LineChange } from "@/lib/core/vocabulary/orders";
import { exemptionsOf, needsShipping, type OrderAmounts, type Quote } from "@/lib/core/vocabulary/quotes";
import type { StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import { storeCan } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSetting, readFreshSettings } from "@/lib/platform/settings/read";

type Shares = "discountMinor" | "taxMinor" | "totalMinor";
/** A new line has no `lineId`, and had none `before`. */
export type Item = Omit<Quote["lines"][number], Shares> & { lineId: string | null; before: number };

/** The order as an edit would leave it. A line that goes has a quantity of 0. */
export type PricedEdit = OrderAmounts & {
  lines: Priced<Item>["lines"];
  shippingEstimate: string | null;
  /** The code that the order had, where it no longer reaches the code's minimum. */
  lostCode: { code: string; minimumMinor: number } | null;
};

export function changesOf({ lines }: PricedEdit): LineChange[] {
  return lines.flatMap(({ title, sellerId, before, quantity: after }) =>
    before === after ? [] : { title, sellerId, before, after },
  );
}

/** Null while the lines of this order can be changed. */
export async function whyNotEditable(ctx: Ctx, order: Order): Promise<Refusal | null> {
  const { id, number, paymentOpen, paymentUrl, paymentRound } = order;
  const tooLate = whyTooLate(order);
  if (tooLate) return tooLate;
  if (!storeCan(order, "edit")) return refuse("conflict", "not_here", t("refusal.not_here", { number }));
  if ((await readFreshSetting(ctx, shopSetting)).currency !== order.currency)
    return refuse("conflict", "other_currency", t("refusal.other_currency", { number }));
  if (order.refunds.some((refund) => isStanding(refund) && refund.lines.length > 0))
    return refuse("conflict", "refund_stands", t("edit.refundStands", { number }));
  const itsPage = and(eq(checkoutSessions.orderId, id), eq(checkoutSessions.round, paymentRound));
  const isBeingPaid = paymentOpen && !paymentUrl && (await ctx.db.$count(checkoutSessions, itsPage)) > 0;
  return isBeingPaid ? refuse("conflict", "payment_under_way", t("edit.paymentUnderWay", { number })) : null;
}

function orderFull(): Refusal {
  return refuse("too_large", "order_full", t("edit.tooMany", { units: LIMITS.lineQuantity, lines: LIMITS.cartLines }));
}

/** Units that stay keep their price, and the newest go first. More are bought at today's price, on their own line if it differs. */
function withQuantity(
  items: Item[],
  variant: SaleVariant | undefined,
  { variantId, quantity }: StockLine,
): Result<Item[]> {
  const own = items.filter((item) => item.variantId === variantId);
  let more = quantity - sum(own.map((item) => item.quantity));
  if (more <= 0) {
    for (const item of own.toReversed()) {
      const fewer = Math.min(item.quantity, -more);
      [item.quantity, more] = [item.quantity - fewer, more + fewer];
    }
    return ok(items);
  }
  if (!variant?.sellable) return unknownVariant();
  if (variant.stock !== null && variant.stock < more) return outOfStock(variant);
  if (quantity > LIMITS.lineQuantity) return orderFull();
  const { sellerId, sku, title, priceMinor: unitMinor } = variant;
  const same = own.find((item) => item.unitMinor === unitMinor);
  if (same) same.quantity += more;
  const added = { ...{ variantId, sellerId, sku, title, unitMinor, quantity: more }, lineId: null, before: 0 };
  return ok(same ? items : [...items, { ...added, ...exemptionsOf(variant) }]);
}

function itemsOf({ lines }: Order, variants: Map<string, SaleVariant>): Item[] {
  return lines.map(({ id: lineId, variantId, sellerId, sku, title, quantity, unitMinor, taxMinor }) => {
    const variant = variants.get(variantId ?? "");
    return {
      ...{ lineId, variantId: variantId ?? lineId, sellerId, sku, title, quantity, unitMinor, before: quantity },
      ...(variant ? exemptionsOf(variant) : taxMinor === 0 && { untaxed: true }),
    };
  });
}

/** The order has used its code, so that stays good after it expires. One that has been deleted keeps its share. */
function discountOf({ discountCode: code, discountMinor, subtotalMinor }: Order, codes: Discount[]): Discount | null {
  if (code === null) return null;
  return (
    codes.find((each) => each.code === code) ?? {
      ...{ code, percentOff: subtotalMinor && (100 * discountMinor) / subtotalMinor, amountOffMinor: 0 },
      ...{ freeShipping: false, minimumMinor: 0, lastDay: null, maxUses: null, maxUsesPerEmail: null },
    }
  );
}

/** The method that was chosen, at the price that was paid for it. Whether it is free follows the new lines. */
function shippingOf(order: Order, offered: ShippingMethod[], items: Item[]): ShippingMethod | undefined {
  const { shippingMethod: name, shippingMinor, shippingEstimate } = order;
  if (name === NOTHING_TO_SHIP.name) return needsShipping(items) ? offered[0] : NOTHING_TO_SHIP;
  const method = offered.find((each) => each.name === name) ?? NOTHING_TO_SHIP;
  return {
    ...method,
    name: name ?? "",
    estimate: shippingEstimate ?? "",
    priceMinor: shippingMinor || method.priceMinor,
  };
}

/** The order's lines with these quantities of these variants, and its other lines as they are. */
export async function itemsAfter(ctx: Ctx, order: Order, wanted: readonly StockLine[]): Promise<Result<Item[]>> {
  const { number } = order;
  const ids = [...order.lines, ...wanted].flatMap(({ variantId }) => variantId ?? []);
  const variants = new Map((await readVariants(ctx, ids)).map((variant) => [variant.variantId, variant]));
  let items = itemsOf(order, variants);
  for (const line of new Map(wanted.map((each) => [each.variantId, each])).values()) {
    const edited = withQuantity(items, variants.get(line.variantId), line);
    if (!edited.ok) return edited;
    items = edited.value;
  }
  const staying = items.filter(({ quantity }) => quantity > 0);
  if (staying.length === 0) return refuse("conflict", "nothing_left", t("edit.nothingLeft", { number }));
  if (staying.length > LIMITS.cartLines) return orderFull();
  if (items.every(({ quantity, before }) => quantity === before))
    return refuse("conflict", "no_change", t("edit.noChange", { number }));
  return ok(items);
}

/** The same with the amounts that a connected store has given for it. */
export async function pricedByStore(
  ctx: Ctx,
  order: Order,
  wanted: readonly StockLine[],
  amounts: StoreAmounts,
): Promise<Result<PricedEdit>> {
  const items = (await whyNotEditable(ctx, order)) ?? (await itemsAfter(ctx, order, wanted));
  if (!items.ok) return items;
  const { currency, taxLabel, taxIncluded, discountCode, shippingMethod } = order;
  // How the store shares its discount and tax among the lines is its own affair.
  const lines = items.value.map((item) => ({
    ...item,
    discountMinor: 0,
    taxMinor: 0,
    totalMinor: item.quantity * item.unitMinor,
  }));
  return ok({
    ...{ ...amounts, currency, taxLabel, taxIncluded, discountCode, shippingMethod, lines },
    ...{ subtotalMinor: sum(lines.map(({ totalMinor }) => totalMinor)), shippingEstimate: null, lostCode: null },
  });
}

/** Prices the order with these quantities of these variants, and its other lines as they are. It writes nothing. */
export async function priceEdit(ctx: Ctx, order: Order, wanted: readonly StockLine[]): Promise<Result<PricedEdit>> {
  const { currency } = order;
  const obstacle = storeCan(order, "connected") ? onlyInItsStore(order) : await whyNotEditable(ctx, order);
  if (obstacle) return obstacle;
  const settings = await readFreshSettings(ctx, shippingSetting, taxSetting, discountsSetting);
  const [{ methods }, taxes, { codes }] = settings;

  const edited = await itemsAfter(ctx, order, wanted);
  if (!edited.ok) return edited;
  const items = edited.value;
  const staying = items.filter(({ quantity }) => quantity > 0);

  const address = present(order.address, "an open order's address");
  const shipping = shippingOf(order, shippingTo(methods, address.country), staying);
  if (!shipping)
    return refuse("conflict", "no_shipping", t("refusal.no_shipping", { countryName: countryName(address.country) }));
  const had = discountOf(order, codes);
  const isReached = had && sum(staying.map((item) => item.quantity * item.unitMinor)) >= had.minimumMinor;
  const discount = isReached ? had : null;
  const tax = { ...taxAt(taxes, address), included: order.taxIncluded };
  const { lines, ...amounts } = priceOrder(staying, { shipping, discount, tax });
  const gone = { discountMinor: 0, taxMinor: 0, totalMinor: 0 };
  return ok({
    ...{ ...amounts, currency, taxLabel: order.taxLabel, taxIncluded: order.taxIncluded },
    ...{ discountCode: discount?.code ?? null, shippingMethod: shipping.name, shippingEstimate: shipping.estimate },
    lines: items.map((item) => lines[staying.indexOf(item)] ?? { ...item, ...gone }),
    lostCode: had && !isReached ? { code: had.code, minimumMinor: had.minimumMinor } : null,
  });
}
