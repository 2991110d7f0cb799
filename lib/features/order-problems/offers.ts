import { truncate } from "@/lib/core/text";
import { ORDER_ITEM } from "@/lib/features/order-goods";
import { orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import { oneOf, several } from "@/lib/understanding/model/arguments";
import { type Offers, offer } from "@/lib/understanding/model/offer";
import { problemKindSchema } from "./kinds";

export const OFFERS: Offers = {
  order_problem: offer(
    "Reports a problem with an order or its payment, and asks for no refund or replacement",
    {
      ...WHICH_ORDER,
      kind: oneOf(
        problemKindSchema.options,
        "not_received is marked delivered but not there; missing, wrong and damaged are of items; twice, amount and failed are of the payment",
      ),
      item: several(ORDER_ITEM),
    },
    ({ kind, item: named, ...which }, { message }) => ({
      type: "order_problem",
      ...orderOf(which, named[0]),
      kind,
      goods: { items: named.map(({ item }) => item) },
      about: truncate(message, 500),
    }),
  ),
};
