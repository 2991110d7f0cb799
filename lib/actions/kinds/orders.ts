import { cancelOrderKind } from "./cancel-order";
import { changeAddressKind } from "./change-address";
import { placeOrderKind } from "./place-order";
import { requestRefundKind } from "./request-refund";

export const ORDER_KINDS = {
  place_order: placeOrderKind,
  cancel_order: cancelOrderKind,
  request_refund: requestRefundKind,
  change_address: changeAddressKind,
};
