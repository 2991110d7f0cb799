import { moneyBag } from "./order-node";
import { newLine } from "./orders";
import { takeUnits } from "./refunds";
import {
  currentQuantity,
  globalId,
  type Line,
  localId,
  type Order,
  type RefundedUnits,
  refundedUnits,
  refusal,
  type ShopState,
  taxOn,
  totalsOf,
  unfulfilledQuantity,
} from "./shop-state";

/** `quantities` is what each of the order's lines is to be left with, by its id. */
type Draft = { id: string; order: Order; quantities: Map<number, number>; added: Line[] };

/** Returns how many units of each variant that takes. What is removed becomes a refund with no transaction. */
function applyDraft(shop: ShopState, order: Order, { quantities, added }: Draft): [variantId: number, units: number][] {
  const removed: RefundedUnits[] = [];
  const taken = order.lines.map((line): [number, number] => {
    const more = (quantities.get(line.id) ?? currentQuantity(order, line)) - currentQuantity(order, line);
    if (more < 0) removed.push(takeUnits(shop, order, line, -more));
    if (more > 0)
      Object.assign(line, {
        quantity: line.quantity + more,
        taxMinor: line.taxMinor + taxOn(order, more * line.unitMinor),
      });
    return [line.variantId, more];
  });
  if (removed.length > 0)
    order.refunds.push({ id: shop.nextId(), note: null, createdAt: shop.stamp(), lines: removed, transactions: [] });
  order.lines.push(...added);
  return [...taken, ...added.map(({ variantId, quantity }): [number, number] => [variantId, quantity])];
}

/** The root fields of an order edit. */
export function editFields(shop: ShopState): object {
  const drafts = new Map<string, Draft>();

  function staged(draft: Draft, line?: Line): object {
    const edited = structuredClone(draft.order);
    applyDraft(shop, edited, draft);
    const { totalMinor, taxMinor } = totalsOf(edited, refundedUnits(edited));
    return {
      calculatedOrder: {
        id: draft.id,
        totalPriceSet: moneyBag(shop, edited, totalMinor),
        taxLines: taxMinor > 0 ? [{ priceSet: moneyBag(shop, edited, taxMinor) }] : [],
      },
      calculatedLineItem: line ? { originalUnitPriceSet: moneyBag(shop, edited, line.unitMinor) } : null,
      userErrors: [],
    };
  }
  const isEditable = (order: Order, line: Line, quantity: number): boolean =>
    currentQuantity(order, line) - quantity <= unfulfilledQuantity(order, line);

  return {
    orderEditBegin({ id }: { id: string }) {
      const order = shop.orderOf(id);
      if (!order || order.cancelledAt !== null) return refusal("The order cannot be edited.");
      const draft: Draft = { id: globalId("CalculatedOrder", shop.nextId()), order, quantities: new Map(), added: [] };
      drafts.set(draft.id, draft);
      return staged(draft);
    },
    orderEditSetQuantity({ id, lineItemId, quantity }: { id: string; lineItemId: string; quantity: number }) {
      const draft = drafts.get(id);
      const line = draft?.order.lines.find((each) => each.id === localId("CalculatedLineItem", lineItemId));
      if (!draft || !line) return refusal("The line item does not exist on the order.");
      if (!isEditable(draft.order, line, quantity)) return refusal("Fulfilled items cannot be edited.");
      if (line.discountMinor > 0 && quantity > currentQuantity(draft.order, line))
        return refusal("The quantity of a discounted line item cannot be increased.");
      draft.quantities.set(line.id, quantity);
      return staged(draft);
    },
    orderEditAddVariant({ id, variantId, quantity }: { id: string; variantId: string; quantity: number }) {
      const draft = drafts.get(id);
      const variant = shop.variants.get(localId("ProductVariant", variantId))?.variant;
      if (!draft || !variant) return refusal("The variant does not exist in the shop.");
      const line = newLine(shop, variant.id, quantity);
      line.taxMinor = taxOn(draft.order, line.unitMinor * quantity);
      draft.added.push(line);
      return staged(draft, line);
    },
    orderEditCommit({ id }: { id: string }) {
      const draft = drafts.get(id);
      if (!draft) return refusal("The calculated order does not exist.");
      const { order, quantities } = draft;
      if (
        order.cancelledAt !== null ||
        order.lines.some((line) => !isEditable(order, line, quantities.get(line.id) ?? Infinity))
      )
        return refusal("The order has changed since the edit began.");
      drafts.delete(id);
      for (const [variantId, units] of applyDraft(shop, order, draft))
        if (units !== 0) shop.adjustStock(variantId, -units);
      shop.touchOrder(order);
      return { userErrors: [] };
    },
  };
}
