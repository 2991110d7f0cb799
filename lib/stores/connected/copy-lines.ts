import { inArray } from "drizzle-orm";
import { orderLines } from "@/drizzle/schema/orders";
import { updateLine } from "@/lib/commerce/orders/change-order";
import { isErased, type Order, type OrderLine } from "@/lib/commerce/orders/order";
import { sum } from "@/lib/commerce/quotes/shares";
import { mirroredId } from "@/lib/core/vocabulary/stores";
import type { Tx } from "@/lib/platform/context";
import { differs } from "@/lib/stores/reported/update-reported";
import type { RemoteLine, RemoteOrder } from "./remote";

type Copied = Omit<
  OrderLine,
  | "id"
  | "orderId"
  | "position"
  | "sellerId"
  | "discountMinor"
  | "taxMinor"
  | "finalSale"
  | "takenQuantity"
  | "returnedQuantity"
>;

function copyOf(
  { id, variantId, shipments, ...bought }: RemoteLine,
  { refunds }: RemoteOrder,
  storeKey: string,
): Copied {
  const shippedQuantity = Math.min(bought.quantity, sum(shipments.map(({ quantity }) => quantity)));
  const refunded = sum(
    refunds.flatMap(({ lines }) => lines.map(({ lineId, quantity }) => (lineId === id ? quantity : 0))),
  );
  const latest = shipments.at(-1);
  return {
    ...{ ...bought, shippedQuantity, remoteId: id, variantId: variantId && mirroredId("var", storeKey, variantId) },
    droppedQuantity: Math.min(refunded, bought.quantity - shippedQuantity),
    shippedAt: latest?.shippedAt ?? null,
    tracking: latest ? withoutBlanks(latest.tracking) : null,
    earlierShipments: shipments
      .slice(0, -1)
      .map((each) => withoutBlanks({ ...each, shippedAt: each.shippedAt.toISOString() })),
  };
}

/** As it will read once it has been stored. */
export function withoutBlanks<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** A line keeps its id, which refunds and open summaries name. An imported one is known by its SKU or its title. */
export async function copyLines(tx: Tx, order: Order, remote: RemoteOrder, storeKey: string): Promise<boolean> {
  const unpaired = new Set(order.lines);
  let position = Math.max(-1, ...order.lines.map((line) => line.position));
  let changed = false;
  for (const line of remote.lines) {
    const shipments = isErased(order) ? line.shipments.map((each) => ({ ...each, tracking: {} })) : line.shipments;
    const copy = copyOf({ ...line, shipments }, remote, storeKey);
    const known =
      order.lines.find(({ remoteId }) => remoteId === line.id) ??
      [...unpaired].find(({ remoteId, sku, title }) => !remoteId && (sku ? sku === line.sku : title === line.title));
    if (known) unpaired.delete(known);
    if (!differs(known, copy)) continue;
    changed = true;
    if (known) await updateLine(tx, known, copy);
    else
      await tx.db.insert(orderLines).values({ ...copy, id: tx.newId("line"), orderId: order.id, position: ++position });
  }
  const goneIds = [...unpaired].map(({ id }) => id);
  if (goneIds.length > 0) await tx.db.delete(orderLines).where(inArray(orderLines.id, goneIds));
  return changed || goneIds.length > 0;
}
