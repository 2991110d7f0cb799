import { countryName } from "@/lib/core/addresses/countries";
import { inEnglish, retold } from "@/lib/core/languages/speech";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import {
  type Discount,
  discountsSetting,
  offeredPaymentMethods,
  paymentSetting,
  type ShippingMethod,
  shippingSetting,
  taxSetting,
} from "@/lib/core/settings/orders";
import type { ValueOf } from "@/lib/core/settings/setting";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import {
  type CheckoutChoices,
  type CheckoutOptions,
  exemptionsOf,
  needsShipping,
  type Quote,
} from "@/lib/core/vocabulary/quotes";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSettings, readSetting } from "@/lib/platform/settings/read";
import { whyUsedUp } from "./code-uses";
import { priceOrder, type Tax } from "./price-order";
import { sum } from "./shares";
import { findDiscount, shippingTo, taxAt } from "./terms";

/** What shipping costs does not depend on tax. */
const UNTAXED: Tax = { label: "", percent: 0, included: false, onShipping: false };

/** Its name is stored on orders. */
export const NOTHING_TO_SHIP: ShippingMethod = {
  name: inEnglish(() => t("nothingToShip")),
  countries: [],
  priceMinor: 0,
  freeFromMinor: null,
  estimate: "",
};

/** A stored shipping method, for its buyer. The shop's own names stay as they are. */
export function shippingInWords(name: string): string {
  return retold(name, [() => t("nothingToShip")]);
}

/** Null when every line can be bought as it stands. */
function whyNotBuyable(lines: Cart["lines"]): Refusal<"cart_empty" | "not_sold" | "out_of_stock"> | null {
  if (lines.length === 0) return refuse("conflict", "cart_empty", t("refusal.cart_empty"));
  const gone = lines.find(({ sellable }) => !sellable);
  if (gone) return refuse("conflict", "not_sold", t("refusal.not_sold", { title: gone.title }));
  const short = lines.find(({ stock, quantity }) => stock !== null && stock < quantity);
  if (!short) return null;

  return refuse("conflict", "out_of_stock", t("outOfStock", { title: short.title, stock: short.stock }));
}

/** Until the email is known, only a code's total limit can be checked. */
type Purchase = { subtotalMinor: number; email?: string };

async function usableDiscount(
  ctx: Ctx,
  { codes, shop }: { codes: Discount[]; shop: ValueOf<typeof shopSetting> },
  code: string,
  { subtotalMinor, email }: Purchase,
): Promise<Result<Discount>> {
  const found = findDiscount(codes, code, { subtotalMinor, now: ctx.now(), shop });
  return (found.ok && (await whyUsedUp(ctx, found.value, email ?? null))) || found;
}

export async function readDiscount(ctx: Ctx, code: string, purchase: Purchase): Promise<Result<Discount>> {
  const [{ codes }, shop] = await readFreshSettings(ctx, discountsSetting, shopSetting);
  return usableDiscount(ctx, { codes, shop }, code, purchase);
}

/**
 * Prices a cart on settings from the database, never from a cache. A method that is no longer offered gives way
 * to the default, and a code that no longer applies is left out: the summary shows what was used.
 */
export async function readQuote(
  ctx: Ctx,
  { lines }: Cart,
  { address, ...chosen }: CheckoutChoices,
): Promise<Result<Quote>> {
  const [shop, shipping, taxes, payment, { codes }] = await readFreshSettings(
    ctx,
    shopSetting,
    shippingSetting,
    taxSetting,
    paymentSetting,
    discountsSetting,
  );
  const notBuyable = whyNotBuyable(lines);
  if (notBuyable) return notBuyable;

  const methods = needsShipping(lines.map(exemptionsOf))
    ? shippingTo(shipping.methods, address.country)
    : [NOTHING_TO_SHIP];
  const method = methods.find(({ name }) => name === chosen.shippingMethod) ?? methods[0];
  if (!method)
    return refuse("conflict", "no_shipping", t("refusal.no_shipping", { countryName: countryName(address.country) }));
  const payments = offeredPaymentMethods(payment.methods, ctx.env.STRIPE_SECRET_KEY !== undefined);
  const paymentMethod = payments.find((each) => each === chosen.paymentMethod) ?? payments[0];
  if (!paymentMethod) return refuse("conflict", "no_payment", t("refusal.no_payment"));

  const items = lines.map(({ variantId, sellerId, sku, title, quantity, unitMinor, ...line }) => ({
    ...{ variantId, sellerId, sku, title, quantity, ...exemptionsOf(line) },
    unitMinor,
  }));
  const purchase = { subtotalMinor: sum(items.map((item) => item.quantity * item.unitMinor)), email: address.email };
  const found =
    chosen.discountCode === null ? null : await usableDiscount(ctx, { codes, shop }, chosen.discountCode, purchase);
  const discount = found?.ok ? found.value : null;
  const tax = taxAt(taxes, address);
  return ok({
    ...priceOrder(items, { shipping: method, discount, tax }),
    address,
    currency: shop.currency,
    discountCode: discount?.code ?? null,
    shippingMethod: method.name,
    shippingEstimate: method.estimate,
    taxLabel: tax.label,
    taxIncluded: tax.included,
    paymentMethod,
  });
}

/** What the buyer can choose between. Until the country is known, that is every shipping method. */
export async function readCheckoutOptions(
  ctx: Ctx,
  cart: Cart,
  { country, discountCode, email }: { country: string | null; discountCode: string | null; email?: string },
): Promise<CheckoutOptions> {
  const [{ methods }, payment, { codes }] = await Promise.all([
    readSetting(ctx, shippingSetting),
    readSetting(ctx, paymentSetting),
    readSetting(ctx, discountsSetting),
  ]);
  const found =
    discountCode === null ? null : await readDiscount(ctx, discountCode, { subtotalMinor: cart.totalMinor, email });
  const discount = found?.ok ? found.value : null;
  const items = cart.lines.map((line) => ({
    quantity: line.quantity,
    unitMinor: line.unitMinor,
    ...exemptionsOf(line),
  }));
  const offered = country === null ? methods : shippingTo(methods, country);
  return {
    currency: cart.currency,
    shipping: (needsShipping(items) ? offered : []).map((shipping) => ({
      label: shipping.name,
      estimate: shipping.estimate,
      priceMinor: priceOrder(items, { shipping, discount, tax: UNTAXED }).shippingMinor,
    })),
    payments: offeredPaymentMethods(payment.methods, ctx.env.STRIPE_SECRET_KEY !== undefined).map((method) => ({
      method,
    })),
    hasDiscounts: codes.length > 0,
    discountProblem: found && !found.ok ? { message: found.message } : null,
  };
}
