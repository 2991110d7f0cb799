import { z } from "zod";
import { actionStatusSchema } from "@/lib/core/vocabulary/action";
import { addressSchema } from "@/lib/core/vocabulary/address";
import {
  cancelReasonSchema,
  orderAuthorSchema,
  orderEventDetailSchema,
  orderEventKindSchema,
  paymentProviderSchema,
  trackingSchema,
} from "@/lib/core/vocabulary/orders";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { storeChangeStatusSchema } from "@/lib/core/vocabulary/store-changes";
import { summarySchema } from "@/lib/core/vocabulary/surfaces";
import { exchangeItemSchema } from "./after-sale";
import { contract } from "./contract";
import { orderListItemSchema } from "./orders";
import { refundItemSchema } from "./refunds";

const lineSchema = z.object({
  id: z.string(),
  variantId: z.string().nullable(),
  finalSale: z.boolean(),
  sku: z.string(),
  title: z.string(),
  quantity: z.int(),
  unitMinor: z.int(),
  /** Refunded before shipping, so never to be sent. */
  droppedQuantity: z.int(),
  returnedQuantity: z.int(),
  shippedQuantity: z.int(),
  /** The units that a refund covers: one that waits for a decision, one that is approved, one that is paid back. */
  requestedQuantity: z.int(),
  approvedQuantity: z.int(),
  refundedQuantity: z.int(),
  refundableQuantity: z.int(),
  /** The units that an exchange covers, and those that one still could. */
  exchangedQuantity: z.int(),
  exchangeableQuantity: z.int(),
  /** Those of the refundable units that have come back. */
  returnedUnrefundedQuantity: z.int(),
  /** Of its latest parcel. */
  shippedAt: z.string().nullable(),
  tracking: trackingSchema.nullable(),
});

const effectSchema = z.object({
  id: z.string(),
  kind: z.string(),
  /** An email's subject, or a webhook's event. */
  about: z.string().nullable(),
  status: z.enum(["pending", "running", "unknown", "done", "failed", "undone", "cancelled"]),
  attempts: z.int(),
  error: z.string().nullable(),
  nextAttemptAt: z.string().nullable(),
  updatedAt: z.string(),
});

const orderDetailSchema = orderListItemSchema.extend({
  statusAt: z.string(),
  paymentStatusAt: z.string(),
  cancelReason: cancelReasonSchema.nullable(),
  /** For an external order, when it was last reported or changed. */
  updatedAt: z.string(),
  /** Its page in the admin of the store that it came from. */
  adminUrl: z.string().nullable(),
  address: addressSchema.nullable(),
  /** What the buyer has asked of an external order, until it is confirmed or declined. */
  cancelRequestedAt: z.string().nullable(),
  requestedAddress: addressSchema.nullable(),
  /** Money may still arrive online. */
  paymentOpen: z.boolean(),
  payBy: z.string().nullable(),
  subtotalMinor: z.int(),
  discountCode: z.string().nullable(),
  discountMinor: z.int(),
  shippingMethod: z.string().nullable(),
  shippingMinor: z.int(),
  taxLabel: z.string(),
  taxIncluded: z.boolean(),
  taxMinor: z.int(),
  /** What its exchanges have added to what is owed, or taken off it. */
  exchangeMinor: z.int(),
  paidMinor: z.int(),
  refundedMinor: z.int(),
  /** What a payment that staff record would be of. */
  askedMinor: z.int(),
  refundableMinor: z.int(),
  /** What is left to refund once the requests that wait are taken off too. */
  unclaimedMinor: z.int(),
  lines: z.array(lineSchema),
  /** The oldest first. `dueMinor` is the parcel's share of the total. */
  parcels: z.array(
    z.object({
      number: z.int(),
      shippedAt: z.string(),
      tracking: trackingSchema,
      lines: z.array(z.object({ lineId: z.string(), title: z.string(), quantity: z.int() })),
      dueMinor: z.int(),
      /** What its courier collects. */
      collectMinor: z.int(),
      refused: z.boolean(),
    }),
  ),
  payments: z.array(
    z.object({
      id: z.string(),
      provider: paymentProviderSchema,
      reference: z.string().nullable(),
      amountMinor: z.int(),
      at: z.string(),
    }),
  ),
  refunds: z.array(refundItemSchema),
  exchanges: z.array(exchangeItemSchema),
  /** Writes to its connected store, the oldest first. `address` is the one asked for, while that waits. */
  storeChanges: z.array(
    z.object({
      id: z.string(),
      summary: z.string(),
      status: storeChangeStatusSchema,
      address: addressSchema.nullable(),
      /** Why it was not done. */
      note: z.string().nullable(),
      requestedAt: z.string(),
    }),
  ),
  /** The oldest first. */
  timeline: z.array(
    z.object({
      id: z.int(),
      kind: orderEventKindSchema,
      by: orderAuthorSchema,
      detail: orderEventDetailSchema,
      at: z.string(),
    }),
  ),
  effects: z.array(effectSchema),
  /** What the buyer confirmed. */
  actions: z.array(
    z.object({
      id: z.string(),
      summary: summarySchema,
      digest: z.string(),
      history: z.array(z.object({ status: actionStatusSchema, at: z.string() })),
    }),
  ),
  cases: z.array(z.object({ id: z.string(), number: z.int(), title: z.string(), resolved: z.boolean() })),
});
export type OrderDetail = z.infer<typeof orderDetailSchema>;

export const readOrderContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders/{id}",
  summary: "Read an order with its payments, refunds, timeline, outside effects, confirmations and cases",
  access: SHOP_STAFF,
  response: orderDetailSchema,
  topics: ["orders", "cases", "outbox"],
});
