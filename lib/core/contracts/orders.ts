import { z } from "zod";
import { eventIdSchema } from "@/lib/core/vocabulary/events";
import {
  orderSourceSchema,
  orderStatusSchema,
  paymentMethodSchema,
  paymentStatusSchema,
  shippingStopSchema,
} from "@/lib/core/vocabulary/orders";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

export const orderListViewSchema = z.enum([
  "all",
  "to_accept",
  "to_ship",
  "awaiting_payment",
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
  currency: z.string(),
  conversationId: z.string().nullable(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  units: z.int(),
  doNotShip: z.array(shippingStopSchema),
  placedAt: z.string(),
});
export type OrderListItem = z.infer<typeof orderListItemSchema>;

export const listOrdersContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders",
  summary: "List orders, the newest first. `q` searches numbers, names and emails",
  access: SHOP_STAFF,
  query: z.object({
    conversationId: z.string().max(200).optional(),
    buyerId: z.string().max(200).optional(),
    view: orderListViewSchema.default("all"),
    q: z.string().trim().max(200).optional(),
    ...PAGING,
  }),
  response: pageOf(orderListItemSchema),
  topics: ["orders", "cases"],
});

export const recordPaymentContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/payments",
  summary: "Record payment in full. Repeating an eventId changes nothing; a new one on a paid order is refused",
  access: SHOP_STAFF,
  body: z.object({ eventId: eventIdSchema, reference: z.string().trim().min(1).max(200).optional() }),
  response: orderListItemSchema,
});
