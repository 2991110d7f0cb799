type OfOrder = { orderId: string; orderNumber: string };

/** A request names its seller or draft so that it can be locked and paused. The right to it is checked on each read. */
export type SellerActions = {
  submit_verification: { request: { sellerId: string }; outcome: { sellerId: string } };
  publish_product: { request: { draftId: string }; outcome: { productId: string; title: string } };
  mark_shipped: { request: OfOrder & { tracking: string }; outcome: { number: string } };
  message_customer: { request: OfOrder & { message: string }; outcome: { number: string } };
  request_payout: {
    request: { sellerId: string; amountMinor: number; currency: string };
    outcome: { payoutId: string; amountMinor: number; currency: string };
  };
};
