import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { markShippedKind } from "./actions/mark-shipped";
import { messageCustomerKind } from "./actions/message-customer";
import { publishProductKind } from "./actions/publish-product";
import { requestPayoutKind } from "./actions/request-payout";
import { submitVerificationKind } from "./actions/submit-verification";
import { applyToSell, tellOfApplication } from "./application";
import { COMMANDS } from "./commands";
import { discardDraft, editDraft, listDrafts, PUBLISH_PRODUCT, publishDraft, showDraft, startDraft } from "./drafts";
import { OFFERS } from "./offers";
import { REQUEST_PAYOUT, requestPayout, showPayouts, tellOfPayout } from "./payouts";
import { READS } from "./read";
import { listSales, MARK_SHIPPED, MESSAGE_CUSTOMER, passOnMessage, shipSale, showSale, writeToCustomer } from "./sales";
import { askStaff, enterCode, forSeller, showMenu, signIn, signOut } from "./sign-in";
import { ACCOUNT_TOOLS, ACCOUNT_WRITES } from "./tools/account";
import { DRAFT_TOOLS, DRAFT_WRITES } from "./tools/drafts";
import { SALES_TOOLS } from "./tools/sales";
import {
  giveBusinessDetail,
  SUBMIT_VERIFICATION,
  showVerification,
  submitVerification,
  tellOfReview,
} from "./verification";

const names = {
  commands: COMMANDS,
  goals: {
    seller_sign_in: { child: false },
    seller_verification: { child: false },
    product_draft: { child: false },
    seller_orders: { child: false },
    payout: { child: false },
  },
  tools: { ...ACCOUNT_TOOLS, ...DRAFT_TOOLS, ...SALES_TOOLS },
  writes: { ...ACCOUNT_WRITES, ...DRAFT_WRITES },
  actions: {
    submit_verification: submitVerificationKind,
    publish_product: publishProductKind,
    mark_shipped: markShippedKind,
    message_customer: messageCustomerKind,
    request_payout: requestPayoutKind,
  },
};

export const selling: Declaration<typeof names> & Reads = {
  ...names,
  area: "Sellers",
  offers: OFFERS,
  ...READS,
  flows: {
    seller_sign_in: signIn,
    seller_code: enterCode,
    seller_sign_out: signOut,
    seller_apply: applyToSell,
    seller_home: forSeller(showMenu),
    seller_verification: forSeller(showVerification),
    seller_business: forSeller(giveBusinessDetail),
    seller_submit_verification: forSeller(submitVerification),
    seller_drafts: forSeller(listDrafts),
    seller_draft: forSeller(showDraft),
    seller_new_draft: forSeller(startDraft),
    seller_edit_draft: forSeller(editDraft),
    seller_publish: forSeller(publishDraft),
    seller_discard_draft: forSeller(discardDraft),
    seller_orders: forSeller(listSales),
    seller_order: forSeller(showSale),
    seller_ship: forSeller(shipSale),
    seller_message: forSeller(writeToCustomer),
    seller_payouts: forSeller(showPayouts),
    seller_request_payout: forSeller(requestPayout),
    seller_ask_staff: forSeller(askStaff),
  },
  signals: {
    application_decided: tellOfApplication,
    verification_reviewed: tellOfReview,
    payout_settled: tellOfPayout,
    seller_wrote: passOnMessage,
  },
  actionFlows: {
    submit_verification: SUBMIT_VERIFICATION,
    publish_product: PUBLISH_PRODUCT,
    mark_shipped: MARK_SHIPPED,
    message_customer: MESSAGE_CUSTOMER,
    request_payout: REQUEST_PAYOUT,
  },
  traits: {
    confidential: ["seller_code", "seller_business", "seller_apply"],
    opening: [
      "seller_sign_in",
      "seller_sign_out",
      "seller_home",
      "seller_verification",
      "seller_drafts",
      "seller_new_draft",
      "seller_orders",
      "seller_payouts",
    ],
  },
};
