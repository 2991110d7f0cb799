import { z } from "zod";
import { exchangeStatusSchema } from "@/lib/core/vocabulary/returns";
import { subjectSchema } from "@/lib/core/vocabulary/subjects";

const order = { orderId: z.string() };
const refund = { ...order, refundId: z.string() };
const exchange = { ...order, exchangeId: z.string() };

const ORDER_SIGNALS = [
  z.object({ type: z.literal("order_accepted"), ...order }),
  z.object({ type: z.literal("order_payment_offered"), ...order }),
  z.object({ type: z.literal("order_paid"), ...order, paymentId: z.string().optional() }),
  z.object({ type: z.literal("order_shipped"), ...order, parcel: z.int().optional() }),
  z.object({ type: z.literal("order_delivered"), ...order }),
  z.object({ type: z.literal("order_cancelled"), ...order }),
  z.object({ type: z.literal("order_address_changed"), ...order }),
  z.object({ type: z.literal("order_request_declined"), ...order }),
  z.object({ type: z.literal("order_overpaid"), ...refund }),
  z.object({ type: z.literal("refund_approved"), ...refund }),
  z.object({ type: z.literal("refund_rejected"), ...refund }),
  z.object({ type: z.literal("refund_paid"), ...refund }),
  z.object({ type: z.literal("refund_failed"), ...refund }),
  z.object({ type: z.literal("order_edited"), ...order }),
  z.object({ type: z.literal("exchange_moved"), ...exchange, to: exchangeStatusSchema }),
  z.object({ type: z.literal("order_placed_at_store"), ...order }),
  z.object({ type: z.literal("store_change_ended"), ...order, changeId: z.string() }),
] as const;

const caseId = z.string();

const SUPPORT_SIGNALS = [
  z.object({ type: z.literal("hold_placed"), caseId }),
  z.object({ type: z.literal("hold_released"), caseId }),
  z.object({ type: z.literal("subject_paused"), caseId, subject: subjectSchema }),
  z.object({ type: z.literal("subject_returned"), caseId, subject: subjectSchema }),
  z.object({ type: z.literal("case_resolved"), caseId }),
  z.object({ type: z.literal("case_reopened"), caseId }),
] as const;

const SELLER_SIGNALS = [
  z.object({ type: z.literal("application_decided"), applicationId: z.string() }),
  z.object({ type: z.literal("verification_reviewed"), sellerId: z.string() }),
  z.object({ type: z.literal("payout_settled"), payoutId: z.string() }),
  /** To the customer. */
  z.object({ type: z.literal("seller_wrote"), messageId: z.string() }),
] as const;

const STOCK_SIGNALS = [z.object({ type: z.literal("back_in_stock"), variantId: z.string() })] as const;

/**
 * Something that happened outside the conversation. It is journalled and answered by an ordinary turn.
 * It carries ids only: its flow reads the facts through a tool.
 */
export const signalSchema = z.discriminatedUnion("type", [
  ...ORDER_SIGNALS,
  ...SUPPORT_SIGNALS,
  ...SELLER_SIGNALS,
  ...STOCK_SIGNALS,
]);

export type Signal = z.infer<typeof signalSchema>;
export type SignalOf<Type extends Signal["type"]> = Extract<Signal, { type: Type }>;
