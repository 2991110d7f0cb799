import { z } from "zod";

/** Stands where a folder would for the shop's own labels. A label's id is its text, and its wording has no syntax. */
export const LABELS = "labels";

/** Names one version of an owner's wording. `folder` holds the message's files, and is a path from `lib/`. */
const wordingRefSchema = z.object({
  language: z.string(),
  folder: z.string(),
  id: z.string(),
  version: z.int(),
});
export type WordingRef = z.infer<typeof wordingRefSchema>;

export const wordingSchema = wordingRefSchema.extend({ text: z.string() });
export type Wording = z.infer<typeof wordingSchema>;

/** Staff's words for where a folder's messages are met, in the order in which the console lists them. */
const AREA_OF_FOLDER: Record<string, string> = {
  [LABELS]: "Your own labels",
  "core/messages/labels": "Your own labels",
  "features/talk/messages": "Greetings and small talk",
  "features/languages/messages": "Greetings and small talk",
  "features/discovery/messages": "Finding products",
  "features/stock-alerts/messages": "Stock alerts",
  "features/cart/messages": "Cart",
  "features/checkout/messages": "Checkout",
  "features/shop-questions/messages": "Questions about the shop",
  "features/worded-answers/messages": "Questions about the shop",
  "core/messages/shop": "Questions about the shop",
  "features/tracking/messages": "Order status and news",
  "features/cancellation/messages": "Changing and cancelling orders",
  "features/address-changes/messages": "Changing and cancelling orders",
  "features/order-edits/messages": "Changing and cancelling orders",
  "features/store-changes/messages": "Changing and cancelling orders",
  "features/returns/messages": "Returns and exchanges",
  "features/exchanges/messages": "Returns and exchanges",
  "features/order-goods/messages": "Returns and exchanges",
  "features/order-problems/messages": "Problems",
  "features/service-problems/messages": "Problems",
  "features/handoff/messages": "Asking for a person",
  "core/messages/turn": "Confirmations and going on",
  "core/messages/refusals": "Refusals and errors",
  "core/messages/errors": "Refusals and errors",
  "core/messages/chat": "Chat window and widget",
  "core/messages/transcript": "Chat window and widget",
  "core/messages/tracking": "Tracking page and receipts",
  "core/messages/mail": "Email",
  "core/messages/whatsapp": "WhatsApp",
  "features/selling/messages": "Sellers",
  "core/messages/sellers": "Sellers",
};

const OTHER_AREA = "Everything else";

export const AREAS = [...new Set(Object.values(AREA_OF_FOLDER)), OTHER_AREA];

export function areaOf(folder: string): string {
  return AREA_OF_FOLDER[folder] ?? OTHER_AREA;
}
