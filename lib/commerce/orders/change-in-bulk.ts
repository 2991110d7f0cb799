import type { BodyOf, ResponseOf } from "@/lib/core/contracts/contract";
import type { bulkOrdersContract } from "@/lib/core/contracts/orders";
import { type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { withOrder } from "./change-order";
import type { Author, Order } from "./order";
import { recordPayment } from "./record-payment";
import { deliverOrder, shipOrder } from "./ship-order";

type Bulk = BodyOf<typeof bulkOrdersContract>;
type Change = (ctx: Ctx, order: Bulk["orders"][number], by: Author) => Promise<Result<Order>>;

/** Nothing here overrides "Do not ship" or takes money for a cancelled order: each of those is its own decision. */
const CHANGES: Record<Bulk["action"], Change> = {
  ship: (ctx, { id, tracking }, by) => shipOrder(ctx, id, { tracking }, by),
  deliver: (ctx, { id }, by) => deliverOrder(ctx, id, by),
  record_payment: (ctx, { id }, by) =>
    withOrder(ctx, id, async (tx, { status, number }) =>
      status === "cancelled"
        ? refuse("conflict", "order_cancelled", `Order ${number} has been cancelled.`)
        : recordPayment(tx, id, { eventId: tx.newId("bulk"), provider: "manual" }, by),
    ),
};

/** One transaction each, so that a refusal costs only its own order and no lock is held for long. */
export async function changeInBulk(
  app: Ctx,
  { action, orders }: Bulk,
  by: Author,
): Promise<ResponseOf<typeof bulkOrdersContract>> {
  const refused = [];
  for (const order of orders) {
    const result = await CHANGES[action](app, order, by);
    if (!result.ok) refused.push({ id: order.id, code: result.code, message: result.message });
  }
  return { done: orders.length - refused.length, refused };
}
