import { and, desc, eq, ilike, inArray, isNotNull, notInArray, or, type SQL, sql } from "drizzle-orm";
import { exchanges, orders, refunds } from "@/drizzle/schema/orders";
import type { Order } from "@/lib/commerce/orders/order";
import { dueMinor } from "@/lib/commerce/orders/refunds/amounts";
import type { Page, QueryOf, ResponseOf } from "@/lib/core/contracts/contract";
import type {
  countOrdersContract,
  listOrdersContract,
  OrderListItem,
  OrderListView,
} from "@/lib/core/contracts/orders";
import { ok, present, type Result } from "@/lib/core/result";
import { isOwing, OWING, orderNumberKey } from "@/lib/core/vocabulary/orders";
import { sourcesThatCan } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { completeOrders } from "./read-order";
import { readShippingStops } from "./shipping-stops";
import { AWAITS_APPROVAL } from "./store-change";

type Query = QueryOf<typeof listOrdersContract>;

const VIEWS: Record<OrderListView, SQL | undefined> = {
  all: undefined,
  to_accept: eq(orders.status, "needs_review"),
  to_ship: and(
    inArray(orders.source, sourcesThatCan("fulfil")),
    inArray(orders.status, ["placed", "partly_shipped"]),
    or(notInArray(orders.paymentStatus, OWING), eq(orders.paymentMethod, "on_delivery")),
  ),
  awaiting_payment: and(
    inArray(orders.source, sourcesThatCan("settle")),
    inArray(orders.paymentStatus, OWING),
    inArray(orders.status, ["placed", "partly_shipped", "shipped", "delivered"]),
  ),
  requests: or(isNotNull(orders.cancelRequestedAt), isNotNull(orders.requestedAddress), AWAITS_APPROVAL),
  shipped: eq(orders.status, "shipped"),
  delivered: eq(orders.status, "delivered"),
  cancelled: eq(orders.status, "cancelled"),
};

/** The expression of the index `orders_search`. */
const SEARCHED = sql`(${orders.number} || ' ' || coalesce(${orders.email}, '') || ' ' || coalesce(${orders.address} ->> 'name', ''))`;

function matching(words: string): SQL | undefined {
  return or(eq(orders.numberKey, orderNumberKey(words)), ilike(SEARCHED, `%${words.replace(/[\\%_]/g, "\\$&")}%`));
}

/** The newest first. */
export async function findOrders(
  ctx: Ctx,
  { conversationId, buyerId, view, q, cursor, limit }: Query,
): Promise<Page<Order>> {
  const rows = await ctx.db
    .select()
    .from(orders)
    .where(
      and(
        conversationId === undefined ? undefined : eq(orders.conversationId, conversationId),
        buyerId === undefined ? undefined : eq(orders.buyerId, buyerId),
        VIEWS[view],
        q ? matching(q) : undefined,
        pastCursor(cursor, "desc", [orders.placedAt, "time"], [orders.id, "text"]),
      ),
    )
    .orderBy(desc(orders.placedAt), desc(orders.id))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, ({ placedAt, id }) => [placedAt, id]);
  return { items: await completeOrders(ctx, items), next };
}

export async function toListItems(ctx: Ctx, found: Order[]): Promise<OrderListItem[]> {
  const stops = await readShippingStops(ctx, found);
  return found.map((order) => {
    const { id, number, source, status, paymentStatus, paymentMethod, totalMinor, currency, conversationId } = order;
    return {
      ...{ id, number, source, status, paymentStatus, paymentMethod, totalMinor, currency, conversationId },
      name: order.address?.name ?? null,
      email: order.email,
      waivedMinor: order.waivedMinor,
      dueMinor: isOwing(order) && order.status !== "cancelled" ? Math.max(0, dueMinor(order)) : 0,
      units: order.lines.reduce((total, { quantity }) => total + quantity, 0),
      doNotShip: stops.get(id) ?? [],
      placedAt: order.placedAt.toISOString(),
    };
  });
}

/** The answer to a change that staff made. */
export async function listItemOf(ctx: Ctx, changed: Result<Order>): Promise<Result<OrderListItem>> {
  return changed.ok ? ok(present((await toListItems(ctx, [changed.value]))[0], "the order")) : changed;
}

export async function countWaiting(ctx: Ctx): Promise<ResponseOf<typeof countOrdersContract>> {
  const inView = (view: OrderListView): Promise<number> => ctx.db.$count(orders, VIEWS[view]);
  return {
    orders: {
      to_accept: await inView("to_accept"),
      to_ship: await inView("to_ship"),
      awaiting_payment: await inView("awaiting_payment"),
      requests: await inView("requests"),
    },
    refunds: {
      requested: await ctx.db.$count(refunds, eq(refunds.status, "requested")),
      approved: await ctx.db.$count(refunds, eq(refunds.status, "approved")),
    },
    exchanges: {
      requested: await ctx.db.$count(exchanges, eq(exchanges.status, "requested")),
      approved: await ctx.db.$count(exchanges, eq(exchanges.status, "approved")),
      received: await ctx.db.$count(exchanges, eq(exchanges.status, "received")),
    },
  };
}
