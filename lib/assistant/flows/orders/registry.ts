import { checkout, placeOrderFlow } from "./checkout";
import { editAddress, giveAddress, useOtherAddress } from "./checkout-address";
import { applyDiscount, choosePayment, chooseShipping } from "./checkout-choices";

export const ORDER_COMMAND_FLOWS = {
  checkout,
  give_address: giveAddress,
  edit_address: editAddress,
  use_other_address: useOtherAddress,
  choose_shipping: chooseShipping,
  choose_payment: choosePayment,
  apply_discount: applyDiscount,
};

export const ORDER_SIGNAL_FLOWS = {};

export const ORDER_ACTION_FLOWS = { place_order: placeOrderFlow };
