import { ORDER_NUMBER, typed } from "@/lib/understanding/model/arguments";
import type { Values } from "@/lib/understanding/model/offer";
import { type Offers, offer } from "@/lib/understanding/model/offer";

export const WHICH_ORDER = { order: ORDER_NUMBER, email: typed("its email") };

/** An item that was named by its id tells which order is meant. */
export function orderOf(
  { order, email }: Values<typeof WHICH_ORDER>,
  item?: { orderNumber?: string },
): { orderNumber?: string; email?: string } {
  return { orderNumber: item?.orderNumber ?? order, email };
}

export const OFFERS: Offers = {
  track_order: offer("Asks where an order is, when it will come, or what is in it", WHICH_ORDER, (which) => ({
    type: "track_order",
    ...orderOf(which),
  })),
};
