import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { trackingSchema } from "@/lib/core/vocabulary/orders";
import { idSchema, instantSchema, moneySchema, nodesOf, pageOf, textSchema } from "./values";

const field = textSchema(LIMITS.formFieldCharacters);
const name = textSchema(LIMITS.productNameCharacters);
const reference = z.object({ id: idSchema });
const moneyOrNone = moneySchema.nullable().transform((amount) => amount ?? "0");

export const transactionSchema = z.object({ kind: z.string(), status: z.string(), amountSet: moneySchema });

/** Shopify Payments holds a refund as pending for up to days, and its money cannot be refunded again meanwhile. */
export function isStandingRefund({ kind, status }: z.infer<typeof transactionSchema>): boolean {
  return kind === "REFUND" && (status === "SUCCESS" || status === "PENDING");
}

const lineSchema = z.object({
  id: idSchema,
  sku: name,
  title: name,
  variantTitle: name,
  /** With the units that were removed or refunded, as its discounts and taxes are. */
  quantity: z.int(),
  currentQuantity: z.int(),
  unfulfilledQuantity: z.int(),
  requiresShipping: z.boolean(),
  variant: reference.nullable(),
  originalUnitPriceSet: moneySchema,
  discountAllocations: z.array(z.object({ allocatedAmountSet: moneySchema })),
  taxLines: z.array(z.object({ priceSet: moneySchema })),
});

const fulfillmentSchema = z.object({
  status: z.string(),
  createdAt: instantSchema,
  deliveredAt: z.string().nullable(),
  displayStatus: z.string().nullable(),
  trackingInfo: z.array(
    z.object({ company: textSchema(60), number: textSchema(100), url: trackingSchema.shape.url.catch(undefined) }),
  ),
  fulfillmentLineItems: pageOf(z.object({ quantity: z.int().nullable(), lineItem: reference })),
});

const refundSchema = z.object({
  id: idSchema,
  note: z.string().nullable(),
  createdAt: instantSchema.nullable(),
  transactions: nodesOf(transactionSchema),
  refundLineItems: pageOf(
    z.object({ quantity: z.int(), lineItem: reference, subtotalSet: moneySchema, totalTaxSet: moneySchema }),
  ),
});

export const orderSchema = z.object({
  id: idSchema,
  name: field,
  email: field,
  createdAt: instantSchema,
  updatedAt: instantSchema,
  cancelledAt: z.string().nullable(),
  presentmentCurrencyCode: z.string(),
  taxesIncluded: z.boolean(),
  discountCode: field,
  customAttributes: z.array(z.object({ key: z.string(), value: field })),
  shippingAddress: z
    .object({
      ...{ name: field, phone: field, address1: field, address2: field, city: field },
      ...{ province: field, provinceCode: field, zip: field, countryCodeV2: field },
    })
    .nullable(),
  shippingLine: z.object({ title: field }).nullable(),
  paymentCollectionDetails: z.object({
    additionalPaymentCollectionUrl: z
      .url({ protocol: /^https$/ })
      .nullable()
      .catch(null),
  }),
  totalPriceSet: moneySchema,
  totalTaxSet: moneyOrNone,
  totalDiscountsSet: moneyOrNone,
  currentTotalPriceSet: moneySchema,
  currentTotalTaxSet: moneySchema,
  currentTotalDiscountsSet: moneySchema,
  totalShippingPriceSet: moneySchema,
  totalReceivedSet: moneySchema,
  lineItems: pageOf(lineSchema),
  fulfillments: z.array(fulfillmentSchema),
  refunds: z.array(refundSchema),
});
export type Order = z.infer<typeof orderSchema>;

/** Whether every line of it was read. */
export function isWhole({ lineItems, fulfillments, refunds }: Order): boolean {
  return [
    lineItems,
    ...fulfillments.map(({ fulfillmentLineItems }) => fulfillmentLineItems),
    ...refunds.map(({ refundLineItems }) => refundLineItems),
  ].every(({ next }) => next === null);
}
