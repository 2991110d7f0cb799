import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import { OPTIONS } from "@/lib/features/discovery";
import { ORDER_ITEM, REASON } from "@/lib/features/order-goods";
import { orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import { count, flag } from "@/lib/understanding/model/arguments";
import { type Offers, offer } from "@/lib/understanding/model/offer";

export const OFFERS: Offers = {
  exchange_item: offer(
    "Wants another variant of something that has been sent, or a replacement. One command for each item",
    {
      ...WHICH_ORDER,
      item: ORDER_ITEM,
      option: OPTIONS,
      same: flag("the very same is wanted again"),
      quantity: count("how many, if not all"),
      reason: REASON,
    },
    ({ item: named, option, same, quantity, reason, ...which }, { message }) => ({
      type: "exchange_item",
      ...orderOf(which, named),
      asked: [{ ...named?.item, options: option, same, quantity }],
      about: truncate(message, LIMITS.refundReasonCharacters),
      reasonKind: reason,
    }),
  ),
};
