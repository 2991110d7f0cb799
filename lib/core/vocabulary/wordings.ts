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

/** Staff's words for where a message is met, in the order in which the console lists them. */
export const AREAS = [
  "Your own labels",
  "Greetings and small talk",
  "Finding products",
  "Stock alerts",
  "Cart",
  "Checkout",
  "Questions about the shop",
  "Order status and news",
  "Changing and cancelling orders",
  "Returns and exchanges",
  "Problems",
  "Asking for a person",
  "Confirmations and going on",
  "Refusals and errors",
  "Chat window and widget",
  "Tracking page and receipts",
  "Email",
  "WhatsApp",
  "Sellers",
  "Everything else",
] as const;
export type Area = (typeof AREAS)[number];
