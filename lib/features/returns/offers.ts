import { truncate } from "@/lib/core/text";
import { ORDER_ITEM, REASON } from "@/lib/features/order-goods";
import { orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import { count, flag } from "@/lib/understanding/model/arguments";
import { type Offers, offer } from "@/lib/understanding/model/offer";

export const OFFERS: Offers = {
  request_refund: offer(
    "Wants to return something, or money back for it. One command for each item",
    {
      ...WHICH_ORDER,
      item: ORDER_ITEM,
      quantity: count("how many, if not all"),
      everything: flag("the whole order is meant"),
      reason: REASON,
    },
    ({ item: named, quantity, everything, reason, ...which }, { message }) => ({
      type: "request_refund",
      ...orderOf(which, named),
      about: truncate(message, 500),
      goods: { items: named ? [{ ...named.item, quantity }] : [], all: everything, reasonKind: reason },
    }),
  ),
  refund_status: offer("Asks how a refund, return or exchange stands", WHICH_ORDER, (which) => ({
    type: "refund_status",
    ...orderOf(which),
  })),
};
