import type { CheckoutChoices } from "@/lib/core/vocabulary/quotes";

/** The id is what is acted on and what a pause blocks. The number brings the order back into the conversation. */
export type NamedOrder = { orderId: string; orderNumber: string };

export type OrderActions = {
  place_order: { request: CheckoutChoices; outcome: NamedOrder };
};
