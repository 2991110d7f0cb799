import { shopLabel } from "@/lib/core/messages/labels";
import { trackingText as t } from "@/lib/core/messages/words";
import { formatMoney } from "@/lib/core/money";
import type { Address } from "./address";
import type { Charges } from "./catalog";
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

/** Only what is out of the ordinary is set, so that the snapshot of an ordinary order, and its digest, has none of these. */
export type Exemptions = { untaxed?: true; unshipped?: true; giftCard?: true; finalSale?: true };

export function exemptionsOf({ taxable, requiresShipping, giftCard, finalSale }: Charges): Exemptions {
  return {
    ...((giftCard || !taxable) && { untaxed: true }),
    ...(!requiresShipping && { unshipped: true }),
    ...(giftCard && { giftCard: true }),
    ...(finalSale && { finalSale: true }),
  };
}

type QuoteLine = Exemptions & {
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

type Rows<Part extends "amounts" | "details"> = (Summary[Part][number] & { id: string })[];

/** The rows between the lines and the total, the same on a summary, a receipt and the tracking page. They add up. */
export function amountRows(amounts: OrderAmounts): Rows<"amounts"> {
  const { subtotalMinor, discountCode, discountMinor, shippingMinor, taxLabel, taxIncluded, taxMinor } = amounts;
  const discount = {
    id: "discount",
    label: discountCode ? t("amounts.discountWithCode", { code: discountCode }) : t("amounts.discount"),
    amountMinor: 0 - discountMinor,
  };
  return [
    { id: "subtotal", label: t("amounts.subtotal"), amountMinor: subtotalMinor },
    ...(discountCode || discountMinor > 0 ? [discount] : []),
    { id: "shipping", label: t("amounts.shipping"), amountMinor: shippingMinor },
    ...(taxMinor > 0 && !taxIncluded ? [{ id: "tax", label: shopLabel(taxLabel), amountMinor: taxMinor }] : []),
  ];
}

/** Tax that is inside the prices, and so is no row of the sum. */
export function includedTax({ taxIncluded, taxMinor, taxLabel, currency }: OrderAmounts): Rows<"details"> {
  return taxIncluded && taxMinor > 0
    ? [
        {
          id: "included_tax",
          label: t("amounts.taxIncluded", { tax: shopLabel(taxLabel) }),
          value: formatMoney(taxMinor, currency),
        },
      ]
    : [];
}

/** Names the lines that a charge or a code passed over, where the sums would otherwise look wrong. */
export function exemptLines({
  lines,
  taxMinor,
  discountCode,
}: Pick<Quote, "lines" | "taxMinor" | "discountCode">): Rows<"details"> {
  const notes = [
    { id: "untaxed", label: t("amounts.notTaxed"), lines: taxMinor > 0 ? lines.filter(({ untaxed }) => untaxed) : [] },
    {
      id: "undiscounted",
      label: t("amounts.notDiscounted"),
      lines: discountCode ? lines.filter(({ giftCard }) => giftCard) : [],
    },
    {
      id: "unshipped",
      label: t("amounts.notShipped"),
      lines: needsShipping(lines) ? lines.filter(({ unshipped }) => unshipped) : [],
    },
    { id: "final_sale", label: t("amounts.finalSale"), lines: lines.filter(({ finalSale }) => finalSale) },
  ];
  return notes.flatMap(({ lines: named, ...row }) =>
    named.length > 0 ? { ...row, value: named.map(({ title }) => title).join("\n") } : [],
  );
}

export function needsShipping(lines: readonly Exemptions[]): boolean {
  return lines.length === 0 || lines.some(({ unshipped }) => !unshipped);
}
