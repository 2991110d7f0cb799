import { formatMoney } from "@/lib/core/money";
import type { Address } from "./address";
import type { PaymentMethod } from "./orders";
import type { Summary } from "./surfaces";

/** What the buyer has settled in checkout. Null stands for the shop's default. */
export type CheckoutChoices = {
  address: Address;
  shippingMethod: string | null;
  paymentMethod: string | null;
  discountCode: string | null;
};

/** What else they could choose. */
export type CheckoutOptions = {
  currency: string;
  shipping: { label: string; estimate: string; priceMinor: number }[];
  payments: { method: PaymentMethod }[];
  hasDiscounts: boolean;
  /** Why the code that they gave is not in the quote. */
  discountProblem: { message: string } | null;
};

export type OrderAmounts = {
  currency: string;
  subtotalMinor: number;
  discountCode: string | null;
  discountMinor: number;
  shippingMethod: string | null;
  shippingMinor: number;
  taxLabel: string;
  taxIncluded: boolean;
  taxMinor: number;
  totalMinor: number;
};

type QuoteLine = {
  variantId: string;
  sellerId: string | null;
  sku: string;
  title: string;
  quantity: number;
  unitMinor: number;
  discountMinor: number;
  taxMinor: number;
  totalMinor: number;
};

/** Everything that an order is made from. */
export type Quote = OrderAmounts & {
  lines: QuoteLine[];
  address: Address;
  shippingMethod: string;
  shippingEstimate: string;
  paymentMethod: PaymentMethod;
};

/** The rows between the lines and the total, the same on a summary, a receipt and the tracking page. They add up. */
export function amountRows(amounts: OrderAmounts): Summary["amounts"] {
  const { subtotalMinor, discountCode, discountMinor, shippingMinor, taxLabel, taxIncluded, taxMinor } = amounts;
  const discount = { label: discountCode ? `Discount (${discountCode})` : "Discount", amountMinor: 0 - discountMinor };
  return [
    { label: "Subtotal", amountMinor: subtotalMinor },
    ...(discountCode || discountMinor > 0 ? [discount] : []),
    { label: "Shipping", amountMinor: shippingMinor },
    ...(taxMinor > 0 && !taxIncluded ? [{ label: taxLabel, amountMinor: taxMinor }] : []),
  ];
}

/** Tax that is inside the prices, and so is no row of the sum. */
export function includedTax({ taxIncluded, taxMinor, taxLabel, currency }: OrderAmounts): Summary["details"] {
  return taxIncluded && taxMinor > 0 ? [{ label: `${taxLabel} included`, value: formatMoney(taxMinor, currency) }] : [];
}
