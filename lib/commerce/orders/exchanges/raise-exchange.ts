import { exchanges } from "@/drizzle/schema/orders";
import { takeStock } from "@/lib/commerce/catalog/stock";
import { recordChange, withOrder } from "@/lib/commerce/orders/change-order";
import { lockGoods } from "@/lib/commerce/orders/edits/edit-order";
import type { Author, Exchange, StaffAuthor } from "@/lib/commerce/orders/order";
import { ok, present, type Result } from "@/lib/core/result";
import type { Swap } from "@/lib/core/vocabulary/returns";
import { isEventId } from "@/lib/journal/hash-event-ids";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { type Approval, approveExchange, endOfHold } from "./move-exchange";
import { priceExchange } from "./price-exchange";

export type NewExchange = { lines: Swap[]; reason: string } & Partial<Pick<Exchange, "reasonKind" | "eventId">>;

/** Puts a request in the Returns queue, and holds the replacement. A repeated `eventId` returns the first one. */
export function raiseExchange(ctx: Ctx, orderId: string, asked: NewExchange, by: Author): Promise<Result<Exchange>> {
  const { eventId, reason, reasonKind } = asked;
  return withOrder(ctx, orderId, async (tx, order) => {
    const repeated = eventId && order.exchanges.find((each) => isEventId(each.eventId, eventId));
    if (repeated) return ok(repeated);
    await lockGoods(
      tx,
      order,
      asked.lines.flatMap(({ variantId }) => variantId ?? []),
    );
    const priced = await priceExchange(tx, order, asked.lines);
    if (!priced.ok) return priced;
    const taken = await takeStock(tx, priced.value.lines);
    if (!taken.ok) return taken;
    const [row] = await tx.db
      .insert(exchanges)
      .values({
        ...{ ...priced.value, id: tx.newId("exc"), orderId, eventId, reason, reasonKind },
        ...(by.type === "buyer" && { actionId: by.actionId, conversationId: by.conversationId }),
        ...{ status: "requested", statusAt: tx.now(), requestedAt: tx.now(), heldUntil: await endOfHold(tx) },
      })
      .returning();
    const exchange = present(row, "the exchange");
    await recordChange(tx, orderId, "exchange_requested", by, {
      exchangeId: exchange.id,
      amountMinor: exchange.differenceMinor,
    });
    return ok(exchange);
  });
}

/** One that staff make needs nobody's approval, and is bound neither by the return window nor by final sale. */
export function grantExchange(
  ctx: Ctx,
  orderId: string,
  grant: NewExchange & Approval,
  by: StaffAuthor,
): Promise<Result<Exchange>> {
  return transact(ctx, async (tx) => {
    const raised = await raiseExchange(tx, orderId, grant, by);
    return raised.ok && raised.value.status === "requested" ? approveExchange(tx, raised.value.id, grant, by) : raised;
  });
}
