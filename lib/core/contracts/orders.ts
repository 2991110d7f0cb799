import { z } from "zod";
import { EXPECTED } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";
import { addressSchema } from "@/lib/core/vocabulary/address";
import { eventIdSchema } from "@/lib/core/vocabulary/events";
import {
  lineUnitsSchema,
  orderSourceSchema,
  orderStatusSchema,
  paymentMethodSchema,
  paymentStatusSchema,
  shippingStopSchema,
  trackingSchema,
} from "@/lib/core/vocabulary/orders";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

export const orderListViewSchema = z.enum([
  "all",
  "to_accept",
  "to_ship",
  "awaiting_payment",
  "requests",
  "shipped",
  "delivered",
  "cancelled",
]);
export type OrderListView = z.infer<typeof orderListViewSchema>;

export const orderListItemSchema = z.object({
  id: z.string(),
  number: z.string(),
  source: orderSourceSchema,
  status: orderStatusSchema,
  paymentStatus: paymentStatusSchema,
  paymentMethod: paymentMethodSchema.nullable(),
  totalMinor: z.int(),
  /** The part of the total that is not owed, since its parcel was refused. */
  waivedMinor: z.int(),
  /** What is left to pay. */
  dueMinor: z.int(),
  currency: z.string(),
  conversationId: z.string().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  units: z.int(),
  doNotShip: z.array(shippingStopSchema),
  placedAt: z.string(),
});
export type OrderListItem = z.infer<typeof orderListItemSchema>;

const FILTERS = {
  conversationId: z.string().max(200).optional(),
  buyerId: z.string().max(200).optional(),
  view: orderListViewSchema.default("all"),
  q: z.string().trim().max(200).optional(),
};

export const listOrdersContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders",
  summary: "List orders, the newest first. `q` searches numbers, names and emails",
  access: SHOP_STAFF,
  query: z.object({ ...FILTERS, ...PAGING }),
  response: pageOf(orderListItemSchema),
  topics: ["orders", "cases"],
});

export const recordPaymentContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/payments",
  summary:
    "Record payment of all that is owed. Repeating an eventId changes nothing; a new one on a paid order is refused",
  access: SHOP_STAFF,
  body: z.object({ eventId: eventIdSchema, reference: z.string().trim().min(1).max(200).optional() }),
  response: orderListItemSchema,
});

export const exportOrdersContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders/export",
  summary: "Download the same list as CSV, one row for each order. It is audited",
  access: SHOP_STAFF,
  query: z.object(FILTERS),
  produces: "text/csv",
});

export const countOrdersContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders/counts",
  summary: "Count the orders, refunds and exchanges that wait for staff",
  access: SHOP_STAFF,
  response: z.object({
    orders: z.object({ to_accept: z.int(), to_ship: z.int(), awaiting_payment: z.int(), requests: z.int() }),
    refunds: z.object({ requested: z.int(), approved: z.int() }),
    exchanges: z.object({ requested: z.int(), approved: z.int(), received: z.int() }),
  }),
  topics: ["orders"],
});

const note = z.string().trim().min(1).max(500);

/** Each of these acts in the caller's name, is audited, and answers with the order as it then stands. */
const CHANGE = { method: "POST", access: SHOP_STAFF, response: orderListItemSchema } as const;

export const acceptOrderContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/accept",
  summary: "Accept an order that waits for review, which takes its stock",
});

export const shipOrderContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/ship",
  summary:
    "Mark an order as shipped, or some `lineIds` whole, or some units of `lines`. One that says Do not ship needs a reason in `override`",
  body: z.object({
    lines: z.array(lineUnitsSchema).min(1).optional(),
    lineIds: z.array(z.string().max(60)).min(1).optional(),
    tracking: trackingSchema.optional(),
    override: note.optional(),
  }),
});

export const deliverOrderContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/deliver",
  summary: "Mark a shipped order as delivered",
});

export const cancelOrderContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/cancel",
  summary: "Cancel an unshipped order and restock it. Whatever was paid joins the Returns queue",
  body: z.object({ note }),
});

export const correctAddressContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/address",
  summary: "Correct the address of an unshipped order",
  body: addressSchema.partial().extend(EXPECTED),
});

export const declineRequestContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/decline",
  summary: "Decline a buyer's request to cancel an external order or change its address",
  body: z.object({ note }),
});

export const approveStoreChangeContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/store/changes/{id}/approve",
  summary: "Approve a buyer's change to a connected store's order, which is then written there",
});

export const declineStoreChangeContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/store/changes/{id}/decline",
  summary: "Decline it. The buyer reads the note",
  body: z.object({ note }),
});

export const receiveReturnContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/returns",
  summary: "Record goods that came back, and restock them if asked. It moves no money",
  body: z.object({ lines: z.array(lineUnitsSchema).min(1), restock: z.boolean(), note: note.optional() }),
});

export const refuseParcelContract = contract({
  ...CHANGE,
  path: "/api/v1/ops/orders/{id}/refusals",
  summary:
    "Record that an unpaid parcel came back, by its number from 1, or that all did. Its amount is no longer owed, and with nothing left out the order is cancelled",
  body: z.object({ parcel: z.int().positive().optional(), restock: z.boolean(), note: note.optional() }),
});

export const bulkOrdersContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/bulk",
  summary: "Ship, deliver or record payment of several orders. Each succeeds or is refused by itself",
  access: SHOP_STAFF,
  body: z.object({
    action: z.enum(["ship", "deliver", "record_payment"]),
    orders: z
      .array(z.object({ id: z.string().max(60), tracking: trackingSchema.optional() }))
      .min(1)
      .max(LIMITS.pageItems),
  }),
  response: z.object({
    done: z.int(),
    refused: z.array(z.object({ id: z.string(), code: z.string(), message: z.string() })),
  }),
});
