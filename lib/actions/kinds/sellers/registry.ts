import { markShippedKind } from "./mark-shipped";
import { messageCustomerKind } from "./message-customer";
import { publishProductKind } from "./publish-product";
import { requestPayoutKind } from "./request-payout";
import { submitVerificationKind } from "./submit-verification";

export const SELLER_ACTION_KINDS = {
  submit_verification: submitVerificationKind,
  publish_product: publishProductKind,
  mark_shipped: markShippedKind,
  message_customer: messageCustomerKind,
  request_payout: requestPayoutKind,
};
