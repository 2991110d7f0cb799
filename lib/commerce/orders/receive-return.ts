import { ok, type Result, refuse } from "@/lib/core/result";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import type { Ctx } from "@/lib/platform/context";
import { recordChange, updateLine, withOrder } from "./change-order";
import { type Author, type Order, pickUnits } from "./order";
import { restock } from "./restock";

export type Return = { lines: LineUnits[]; restock: boolean; note?: string };

/** Records goods that came back. It moves no money: a refund is its own decision. */
export function receiveReturn(ctx: Ctx, orderId: string, received: Return, by: Author): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    const picked = pickUnits(order, received.lines, (line) =>
      line.shippedAt ? line.quantity - line.droppedQuantity - line.returnedQuantity : 0,
    );
    if (!picked)
      return refuse(
        "conflict",
        "not_returnable",
        "Only units that were shipped, and are not back yet, can be received.",
      );
    for (const { line, quantity } of picked)
      await updateLine(tx, line, { returnedQuantity: line.returnedQuantity + quantity });
    const { lines, note } = received;
    const changed = await recordChange(tx, order.id, "returned", by, { lines, note });
    return ok(received.restock ? await restock(tx, changed, lines) : changed);
  });
}
