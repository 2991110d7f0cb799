import { returnStock } from "@/lib/commerce/catalog/stock";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { recordChange, updateLine } from "./change-order";
import { type Order, SYSTEM } from "./order";

/** Gives back these units, or everything, but never more than a line still keeps out of stock. */
export async function restock(tx: Tx, order: Order, only?: LineUnits[]): Promise<Order> {
  const given = order.lines.flatMap((line) => {
    const asked = only ? (only.find(({ lineId }) => lineId === line.id)?.quantity ?? 0) : line.quantity;
    const quantity = Math.min(asked, line.takenQuantity);
    return quantity > 0 && line.variantId ? [{ line, variantId: line.variantId, quantity }] : [];
  });
  if (given.length === 0) return order;
  for (const { line, quantity } of given) await updateLine(tx, line, { takenQuantity: line.takenQuantity - quantity });
  await returnStock(tx, given);
  const lines = given.map(({ line, quantity }) => ({ lineId: line.id, quantity }));
  return recordChange(tx, order.id, "restocked", SYSTEM, { lines });
}
