import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { placeOrderKind } from "./action";
import { editAddress, giveAddress, useOtherAddress } from "./address";
import { placedAtStore } from "./at-store";
import { checkOut, placeOrderFlow } from "./checkout";
import { applyDiscount, choosePayment, chooseShipping } from "./choices";
import { COMMANDS } from "./commands";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { TOOLS, WRITES } from "./tools";

export { isCheckingOut } from "./goal";
export { askForMissing } from "./missing-detail";
export { addressForm, type FormContent, whatIsWrong } from "./replies/address-form";

/** Redaction knows these, unlike a town typed by itself. */
const CONTACT = ["name", "email", "phone"];

const names = {
  commands: COMMANDS,
  goals: { checkout: { child: false } },
  tools: TOOLS,
  writes: WRITES,
  actions: { place_order: placeOrderKind },
};

export const checkout: Declaration<typeof names> & Reads = {
  ...names,
  area: "Checkout",
  offers: OFFERS,
  ...READS,
  flows: {
    checkout: checkOut,
    give_address: giveAddress,
    edit_address: editAddress,
    use_other_address: useOtherAddress,
    choose_shipping: chooseShipping,
    choose_payment: choosePayment,
    apply_discount: applyDiscount,
  },
  signals: { order_placed_at_store: placedAtStore },
  actionFlows: { place_order: placeOrderFlow },
  forms: { address: (address) => ({ type: "give_address", address, fromForm: true }) },
  traits: {
    needs_cart: ["checkout", "give_address"],
    opening: ["checkout"],
    confidential: (command) =>
      command.type === "give_address" && Object.keys(command.address).some((field) => !CONTACT.includes(field)),
  },
};
