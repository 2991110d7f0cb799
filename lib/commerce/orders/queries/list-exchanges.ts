import { and, asc, desc, eq, inArray } from "drizzle-orm";
import { exchanges, orders } from "@/drizzle/schema/orders";
import { toCollectForMinor, whyNotShip } from "@/lib/commerce/orders/exchanges/move-exchange";
import type { Exchange } from "@/lib/commerce/orders/order";
import type { ExchangeItem, listExchangesContract } from "@/lib/core/contracts/after-sale";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import { ok, present, type Result } from "@/lib/core/result";
import { OPEN_EXCHANGE_STATUSES } from "@/lib/core/vocabulary/returns";
import { photosSentIn } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { photosFor } from "./list-refunds";
import { viewExchange } from "./order-view";
import { completeOrders } from "./read-order";

export async function toExchangeItems(ctx: Ctx, found: Exchange[]): Promise<ExchangeItem[]> {
  if (found.length === 0) return [];
  const orderIds = found.map(({ orderId }) => orderId);
  const theirOrders = await completeOrders(ctx, await ctx.db.select().from(orders).where(inArray(orders.id, orderIds)));
  const photos = await photosSentIn(
    ctx,
    found.flatMap(({ conversationId }) => conversationId ?? []),
  );
  return found.map((exchange) => {
    const { orderId, status, reason, reasonKind } = exchange;
    const order = present(
      theirOrders.find(({ id }) => id === orderId),
      "the order",
    );
    const { message: note, lines, ...view } = viewExchange(order, exchange);
    const stop = status === "approved" || status === "received" ? whyNotShip(order, exchange) : null;
    return {
      ...{ ...view, orderId, reason, reasonKind, note, number: order.number, currency: order.currency },
      name: order.address?.name ?? null,
      requestedAt: exchange.requestedAt.toISOString(),
      lines: lines.map((line, at) => ({ ...line, sku: exchange.lines[at]?.sku ?? "" })),
      collectMinor: toCollectForMinor(order, exchange),
      stop: stop && { code: stop.code, message: stop.message },
      photoIds: photosFor(exchange, order, photos),
    };
  });
}

/** The answer to a move that staff made. */
export async function exchangeItemOf(ctx: Ctx, moved: Result<Exchange>): Promise<Result<ExchangeItem>> {
  return moved.ok ? ok(present((await toExchangeItems(ctx, [moved.value]))[0], "the exchange")) : moved;
}

export async function listExchanges(
  ctx: Ctx,
  { status, cursor, limit }: QueryOf<typeof listExchangesContract>,
): Promise<Page<ExchangeItem>> {
  const direction = OPEN_EXCHANGE_STATUSES.includes(status) ? "asc" : "desc";
  const rows = await ctx.db
    .select()
    .from(exchanges)
    .where(
      and(
        eq(exchanges.status, status),
        pastCursor(cursor, direction, [exchanges.requestedAt, "time"], [exchanges.id, "text"]),
      ),
    )
    .orderBy(...[exchanges.requestedAt, exchanges.id].map({ asc, desc }[direction]))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, ({ requestedAt, id }) => [requestedAt, id]);
  return { items: await toExchangeItems(ctx, items), next };
}
