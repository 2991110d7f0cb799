import { z } from "zod";

/** What a destination outside the console can subscribe to, with the words on its checkbox. */
export const NOTIFICATION_KINDS = {
  case_opened: "A new case",
  hold_placed: "A hold",
  deadline_missed: "A missed deadline",
  refund_requested: "A refund request",
  refund_withdrawn: "A refund request that a later change withdrew",
  cancel_requested: "A request to cancel an external order",
  address_requested: "A request to readdress an external order",
  change_to_approve: "A change to a connected store's order that waits for approval",
  order_placed: "A new order",
  order_paid: "A paid order",
  order_cancelled: "A cancelled order",
  order_readdressed: "An order with a new address",
  order_edited: "An order whose items were changed",
  exchange_requested: "An exchange request",
  exchange_approved: "An approved exchange",
  exchange_rejected: "A declined exchange",
  exchange_shipped: "A replacement that was sent",
  seller_request: "A seller's application, verification or payout request",
  alert: "A health alert",
} as const;

export type NotificationKind = keyof typeof NOTIFICATION_KINDS;
export const notificationKindSchema = z.enum(
  Object.keys(NOTIFICATION_KINDS) as [NotificationKind, ...NotificationKind[]],
);

export const destinationTypeSchema = z.enum(["slack", "email", "webhook"]);
export type DestinationType = z.infer<typeof destinationTypeSchema>;
