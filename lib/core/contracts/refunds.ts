import { z } from "zod";
import { eventIdSchema } from "@/lib/core/vocabulary/events";
import {
  lineUnitsSchema,
  orderStatusSchema,
  refundCauseSchema,
  refundStatusSchema,
} from "@/lib/core/vocabulary/orders";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

const words = z.string().trim().min(1).max(500);
const amountMinor = z.int().positive();
const reference = z.string().trim().min(1).max(200).optional();

const itemsSchema = z.array(z.object({ title: z.string(), quantity: z.int() }));

const promisedRefundSchema = z.object({
  id: z.string(),
  status: refundStatusSchema,
  amountMinor: z.int(),
  lines: itemsSchema,
});
export type PromisedRefund = z.infer<typeof promisedRefundSchema>;

export const refundItemSchema = z.object({
  id: z.string(),
  orderId: z.string(),
  number: z.string(),
  name: z.string().nullable(),
  orderStatus: orderStatusSchema,
  status: refundStatusSchema,
  cause: refundCauseSchema,
  statusAt: z.string(),
  requestedAt: z.string(),
  requestedMinor: z.int(),
  amountMinor: z.int(),
  currency: z.string(),
  /** What can still be approved on its order, with pending refunds taken off. */
  refundableMinor: z.int(),
  /** The most that an agent may approve now. */
  agentMayMinor: z.int(),
  /** Who pays it back once it is approved. */
  paidBackBy: z.enum(["stripe", "staff", "external", "store"]),
  lines: itemsSchema,
  /** The other refunds of its order that are requested, approved or paid back. */
  otherRefunds: z.array(promisedRefundSchema),
  /** The buyer paid the courier, and that payment has to be recorded before this can be approved. */
  paymentToRecord: z.boolean(),
  reason: z.string(),
  note: z.string().nullable(),
  reference: z.string().nullable(),
  /** The photos that the buyer has sent, since placing the order, in the conversation where they asked. */
  photoIds: z.array(z.string()),
});
export type RefundItem = z.infer<typeof refundItemSchema>;

export const listRefundsContract = contract({
  method: "GET",
  path: "/api/v1/ops/refunds",
  summary: "List refunds of one status: those that wait oldest first, the others newest first",
  access: SHOP_STAFF,
  query: z.object({ status: refundStatusSchema.default("requested"), ...PAGING }),
  response: pageOf(refundItemSchema),
  topics: ["orders"],
});

export const grantRefundContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/refunds",
  summary:
    "Refund without a request: by lines, by amount, or all that is left. `alreadyPaid` records money that went back by other means, and settles the open request that it matches. Repeating an eventId changes nothing",
  access: SHOP_STAFF,
  body: z.object({
    eventId: eventIdSchema,
    reason: words,
    note: words.optional(),
    lines: z.array(lineUnitsSchema).min(1).optional(),
    amountMinor: amountMinor.optional(),
    alreadyPaid: z.boolean().default(false),
    /** The order's refunds that the caller has seen. With it, one that has been raised since is a conflict. */
    seenRefundIds: z.array(z.string().max(60)).optional(),
    reference,
  }),
  response: refundItemSchema,
});

export const priceRefundContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/refunds/price",
  summary: "Work out what some units are worth, with their share of discount, tax and shipping. It changes nothing",
  access: SHOP_STAFF,
  body: z.object({ lines: z.array(lineUnitsSchema).min(1) }),
  response: z.object({ amountMinor: z.int(), shippingMinor: z.int() }),
});

export const approveRefundContract = contract({
  method: "POST",
  path: "/api/v1/ops/refunds/{id}/approve",
  summary: "Approve a request, or reduce it with a smaller amount. The buyer reads the note",
  access: SHOP_STAFF,
  body: z.object({ amountMinor: amountMinor.optional(), note: words.optional() }),
  response: refundItemSchema,
});

export const rejectRefundContract = contract({
  method: "POST",
  path: "/api/v1/ops/refunds/{id}/reject",
  summary: "Reject a request. The buyer reads the note",
  access: SHOP_STAFF,
  body: z.object({ note: words }),
  response: refundItemSchema,
});

export const confirmRefundContract = contract({
  method: "POST",
  path: "/api/v1/ops/refunds/{id}/paid",
  summary: "Record that an approved refund has been paid back. Refused for one that Stripe pays",
  access: SHOP_STAFF,
  body: z.object({ reference }),
  response: refundItemSchema,
});
