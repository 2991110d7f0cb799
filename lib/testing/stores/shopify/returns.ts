import { sum } from "@/lib/commerce/quotes/shares";
import { connection, type PageArguments } from "./connections";
import { lineNode } from "./order-node";
import {
  currentQuantity,
  globalId,
  localId,
  type Order,
  type Return,
  refusal,
  type ShopState,
  shippedUnits,
  type Units,
} from "./shop-state";

const REASONS = [
  "other-reason",
  "changed-my-mind",
  "received-the-wrong-item",
  "damaged-or-defective",
  "arrived-late",
].map((handle, place) => ({ id: place + 1, handle }));

type ReturnInput = {
  orderId: string;
  returnLineItems: {
    fulfillmentLineItemId: string;
    quantity: number;
    returnReasonDefinitionId?: string;
    returnReasonNote?: string;
  }[];
  exchangeLineItems?: { variantId: string; quantity: number }[];
};

function returnableOf(order: Order, shipped: Units): number {
  const claimed = order.returns.filter(({ status }) => status !== "CANCELED").flatMap(({ lines }) => lines);
  const units = sum(claimed.filter((each) => each.shipped === shipped).map(({ quantity }) => quantity));
  return Math.min(shipped.quantity - units, currentQuantity(order, shipped.line));
}

/** The root fields of returns and exchanges. Processing one is left to staff, so it is not here. */
export function returnFields(shop: ShopState): object {
  function end(id: string, status: Return["status"]): object {
    for (const order of shop.orders)
      for (const found of order.returns.filter((each) => each.id === localId("Return", id))) {
        if (found.status !== "OPEN") return refusal("Return status is invalid.");
        found.status = status;
        shop.touchOrder(order);
        return { userErrors: [] };
      }
    return refusal("Return not found.");
  }

  return {
    returnReasonDefinitions: (page: PageArguments & { handles?: string[] }) =>
      connection(
        REASONS.filter(({ handle }) => page.handles?.includes(handle) ?? true),
        page,
        ({ id, handle }) => ({ id: globalId("ReturnReasonDefinition", id), handle }),
      ),
    returnableFulfillments(page: PageArguments & { orderId: string }) {
      const order = shop.orderOf(page.orderId);
      if (!order) return connection([], page, () => ({}));
      return connection(
        order.parcels.filter(({ status }) => status === "SUCCESS"),
        page,
        ({ lines }) => ({
          returnableFulfillmentLineItems: (inner: PageArguments) =>
            connection(
              lines.filter((each) => returnableOf(order, each) > 0),
              inner,
              (each) => ({
                quantity: returnableOf(order, each),
                fulfillmentLineItem: {
                  id: globalId("FulfillmentLineItem", each.id),
                  lineItem: lineNode(shop, order, each.line),
                },
              }),
            ),
        }),
      );
    },

    returnCreate({ returnInput: input }: { returnInput: ReturnInput }) {
      const order = shop.orderOf(input.orderId);
      if (!order) return refusal("Order not found.");
      const lines: Return["lines"] = [];
      for (const {
        fulfillmentLineItemId,
        quantity,
        returnReasonDefinitionId,
        returnReasonNote = "",
      } of input.returnLineItems) {
        const shipped = shippedUnits(order).find(
          ({ id }) => id === localId("FulfillmentLineItem", fulfillmentLineItemId),
        );
        if (!shipped || quantity > returnableOf(order, shipped))
          return refusal("Return line item has an invalid quantity.");
        if (!returnReasonDefinitionId) return refusal("Return reason can't be blank.");
        if (returnReasonNote.length > 255) return refusal("Return reason note is too long.");
        lines.push({
          id: shop.nextId(),
          shipped,
          quantity,
          note: returnReasonNote,
          reasonId: returnReasonDefinitionId,
        });
      }
      const exchanges = (input.exchangeLineItems ?? []).map(({ variantId, quantity }) => ({
        ...{ id: shop.nextId(), quantity },
        variantId: localId("ProductVariant", variantId),
      }));
      if (exchanges.some(({ variantId }) => !shop.variants.has(variantId)))
        return refusal("Product variant not found.");
      order.returns.push({ id: shop.nextId(), status: "OPEN", lines, exchanges });
      shop.touchOrder(order);
      return { userErrors: [] };
    },
    returnCancel: ({ id }: { id: string }) => end(id, "CANCELED"),
    returnClose: ({ id }: { id: string }) => end(id, "CLOSED"),
  };
}
