import { truncate } from "@/lib/core/text";
import { OPTIONS, PRODUCT } from "@/lib/features/discovery";
import { ORDER_ITEM } from "@/lib/features/order-goods";
import { orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import { count, oneOf } from "@/lib/understanding/model/arguments";
import { type Offers, offer } from "@/lib/understanding/model/offer";
import type { Change } from "./commands";

export const OFFERS: Offers = {
  edit_order: offer(
    "Changes an order that has not been delivered. One command for each change",
    {
      ...WHICH_ORDER,
      change: oneOf(["add", "remove", "alter"]),
      item: { ...ORDER_ITEM, takes: `what is removed or altered: ${ORDER_ITEM.takes}` },
      product: { ...PRODUCT, takes: `what is added, or another product in the item's place: ${PRODUCT.takes}` },
      option: OPTIONS,
      quantity: count("how many are added or removed, or the item's new quantity"),
      part: count("how many of the item's units get the new option, if not all"),
    },
    ({ change, item: named, product, option: options, quantity, part, ...which }, { message }) => {
      const changes: Record<NonNullable<typeof change>, Change> = {
        add: { op: "add", product: product ?? {}, options, quantity },
        remove: { op: "remove", items: named ? [{ ...named.item, quantity }] : [] },
        alter: { op: "change", ...named?.item, to: product, options, quantity, part },
      };
      return {
        type: "edit_order",
        ...orderOf(which, named),
        asked: change ? [changes[change]] : [],
        about: truncate(message, 500),
      };
    },
  ),
};
