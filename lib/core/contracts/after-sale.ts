import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { eventIdSchema } from "@/lib/core/vocabulary/events";
import { trackingSchema } from "@/lib/core/vocabulary/orders";
import { exchangeStatusSchema, returnReasonSchema, swapSchema } from "@/lib/core/vocabulary/returns";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";
import { orderListItemSchema } from "./orders";

const words = z.string().trim().min(1).max(500);

const EDIT = {
  /** The quantity wanted of each variant that changes. 0 takes it out. */
  lines: z
    .array(z.object({ variantId: z.string().max(60), quantity: z.int().min(0).max(LIMITS.lineQuantity) }))
    .min(1)
    .max(2 * LIMITS.cartLines),
};

export const priceEditContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/edits/price",
  summary: "Work out what an unshipped order would come to with other quantities. It changes nothing",
  access: SHOP_STAFF,
  body: z.object(EDIT),
  response: z.object({
    lines: z.array(z.object({ title: z.string(), before: z.int(), quantity: z.int(), unitMinor: z.int() })),
    amounts: z.array(z.object({ label: z.string(), amountMinor: z.int() })),
    totalMinor: z.int(),
    /** What the buyer would then have left to pay, or would get back. */
    dueMinor: z.int(),
    refundMinor: z.int(),
    /** The order's code, if it would no longer reach that code's minimum. */
    lostCode: z.string().nullable(),
  }),
});

export const editOrderContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/edits",
  summary:
    "Change the items of an unshipped order. The buyer is told, and reads the note. With `totalMinor`, any other new total is a conflict",
  access: SHOP_STAFF,
  body: z.object({ ...EDIT, note: words.optional(), totalMinor: z.int().optional() }),
  response: orderListItemSchema,
});

export const findOrderVariantsContract = contract({
  method: "GET",
  path: "/api/v1/ops/orders/{id}/variants",
  summary: "List the variants on sale that could go in an order: those of one line's product, or those that `q` finds",
  access: SHOP_STAFF,
  query: z.object({ lineId: z.string().max(60).optional(), q: z.string().trim().max(200).optional() }),
  response: pageOf(
    z.object({
      variantId: z.string(),
      sku: z.string(),
      title: z.string(),
      priceMinor: z.int(),
      stock: z.int().nullable(),
    }),
  ),
  topics: ["catalog"],
});

export const exchangeItemSchema = z.object({
  id: z.string(),
  orderId: z.string(),
  number: z.string(),
  name: z.string().nullable(),
  status: exchangeStatusSchema,
  statusAt: z.string(),
  requestedAt: z.string(),
  lines: z.array(z.object({ quantity: z.int(), from: z.string(), to: z.string(), sku: z.string() })),
  /** What the buyer pays on top, or below zero gets back. */
  differenceMinor: z.int(),
  /** What the courier collects with the replacement. */
  collectMinor: z.int(),
  currency: z.string(),
  /** Null once the replacement is no longer kept out of stock. */
  heldUntil: z.string().nullable(),
  sendBack: z.boolean(),
  /** Why the replacement should not go yet. Only `do_not_ship` can be overridden. */
  stop: z.object({ code: z.enum(["do_not_ship", "payment_not_recorded"]), message: z.string() }).nullable(),
  reason: z.string(),
  reasonKind: returnReasonSchema.nullable(),
  note: z.string().nullable(),
  tracking: trackingSchema,
  /** The photos that the buyer has sent, since placing the order, in the conversation where they asked. */
  photoIds: z.array(z.string()),
});
export type ExchangeItem = z.infer<typeof exchangeItemSchema>;

export const listExchangesContract = contract({
  method: "GET",
  path: "/api/v1/ops/exchanges",
  summary: "List exchanges of one status: those that wait oldest first, the others newest first",
  access: SHOP_STAFF,
  query: z.object({ status: exchangeStatusSchema.default("requested"), ...PAGING }),
  response: pageOf(exchangeItemSchema),
  topics: ["orders"],
});

const SWAPS = { lines: z.array(swapSchema).min(1).max(LIMITS.cartLines) };
const APPROVAL = { note: words.optional(), sendBack: z.boolean().default(true) };

export const priceExchangeContract = contract({
  method: "POST",
  path: "/api/v1/ops/orders/{id}/exchanges/price",
  summary: "Work out the difference in price of an exchange. It changes nothing",
  access: SHOP_STAFF,
  body: z.object(SWAPS),
  response: z.object({ differenceMinor: z.int() }),
});

/** Each of these acts in the caller's name, is audited, and answers with the exchange as it then stands. */
const MOVE = { method: "POST", access: SHOP_STAFF, response: exchangeItemSchema } as const;

export const grantExchangeContract = contract({
  ...MOVE,
  path: "/api/v1/ops/orders/{id}/exchanges",
  summary:
    "Exchange shipped units for another variant, or with no `variantId` replace them. It starts approved. Repeating an eventId changes nothing",
  body: z.object({ eventId: eventIdSchema, ...SWAPS, reason: words, ...APPROVAL }),
});

export const approveExchangeContract = contract({
  ...MOVE,
  path: "/api/v1/ops/exchanges/{id}/approve",
  summary: "Approve an exchange. The buyer reads the note, and with `sendBack` how to send the goods back",
  body: z.object(APPROVAL),
});

export const rejectExchangeContract = contract({
  ...MOVE,
  path: "/api/v1/ops/exchanges/{id}/reject",
  summary: "Reject an exchange whose replacement has not been sent. The buyer reads the note",
  body: z.object({ note: words }),
});

export const receiveExchangeContract = contract({
  ...MOVE,
  path: "/api/v1/ops/exchanges/{id}/receive",
  summary: "Record that an exchange's goods came back, and restock them if asked",
  body: z.object({ restock: z.boolean() }),
});

export const shipExchangeContract = contract({
  ...MOVE,
  path: "/api/v1/ops/exchanges/{id}/ship",
  summary: "Mark the replacement as shipped. While its difference is unpaid, that needs a reason in `override`",
  body: z.object({ tracking: trackingSchema.optional(), override: words.optional() }),
});
