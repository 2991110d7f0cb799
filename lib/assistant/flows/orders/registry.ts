import { cancelOrder, cancelOrderFlow } from "./cancel-order";
import { changeAddress, changeAddressFlow } from "./change-address";
import { checkout, placeOrderFlow } from "./checkout";
import { editAddress, giveAddress, useOtherAddress } from "./checkout-address";
import { applyDiscount, choosePayment, chooseShipping } from "./checkout-choices";
import { requestRefund, requestRefundFlow } from "./request-refund";
import { trackOrder } from "./track-order";

export { ORDER_SIGNAL_FLOWS } from "./news";

export const ORDER_COMMAND_FLOWS = {
  checkout,
  give_address: giveAddress,
  edit_address: editAddress,
  use_other_address: useOtherAddress,
  choose_shipping: chooseShipping,
  choose_payment: choosePayment,
  apply_discount: applyDiscount,
  track_order: trackOrder,
  cancel_order: cancelOrder,
  request_refund: requestRefund,
  change_address: changeAddress,
};

export const ORDER_ACTION_FLOWS = {
  place_order: placeOrderFlow,
  cancel_order: cancelOrderFlow,
  request_refund: requestRefundFlow,
  change_address: changeAddressFlow,
};
