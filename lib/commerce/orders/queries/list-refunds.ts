import { and, asc, desc, eq, inArray } from "drizzle-orm";
import { orders, payments, refunds } from "@/drizzle/schema/orders";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import type { Order, Refund } from "@/lib/commerce/orders/order";
import { committedMinor, refundableMinor } from "@/lib/commerce/orders/refunds/amounts";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listRefundsContract, RefundItem } from "@/lib/core/contracts/refunds";
import { atFaceValue } from "@/lib/core/money";
import { ok, present, type Result } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import { isCashWithCourier } from "@/lib/core/vocabulary/order-view";
import { isStanding } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { photosSentIn, type SentPhoto } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { readSetting } from "@/lib/platform/settings/read";
import { completeOrders } from "./read-order";

const PAYERS = { stripe: "stripe", manual: "staff", external: "external" } as const;

function itemsOf(order: Order, refund: Refund): RefundItem["lines"] {
  return order.lines.flatMap(({ id, title }) =>
    refund.lines.filter(({ lineId }) => lineId === id).map(({ quantity }) => ({ title, quantity })),
  );
}

/** Those sent where a request was made, since its order was placed. */
export function photosFor(request: Pick<Refund, "conversationId">, order: Order, photos: SentPhoto[]): string[] {
  const own = photos.filter(
    ({ conversationId, at }) => conversationId === request.conversationId && at >= order.placedAt,
  );
  return [...new Set(own.map(({ id }) => id))];
}

export async function toRefundItems(ctx: Ctx, found: Refund[]): Promise<RefundItem[]> {
  if (found.length === 0) return [];
  const orderIds = found.map(({ orderId }) => orderId);
  const theirOrders = await completeOrders(ctx, await ctx.db.select().from(orders).where(inArray(orders.id, orderIds)));
  const theirPayments = await ctx.db.select().from(payments).where(inArray(payments.orderId, orderIds));
  const { agentRefundLimitMinor } = await readSetting(ctx, returnsSetting);
  const shopCurrency = await readCurrency(ctx);
  const photos = await photosSentIn(
    ctx,
    found.flatMap(({ conversationId }) => conversationId ?? []),
  );
  return found.map((refund) => {
    const { id, orderId, status, cause, requestedMinor, amountMinor, reason, note, reference } = refund;
    const order = present(
      theirOrders.find((each) => each.id === orderId),
      "the order",
    );
    return {
      ...{ id, orderId, status, cause, requestedMinor, amountMinor, reason, note, reference },
      number: order.number,
      name: order.address?.name ?? null,
      orderStatus: order.status,
      currency: order.currency,
      statusAt: refund.statusAt.toISOString(),
      requestedAt: refund.requestedAt.toISOString(),
      refundableMinor: refundableMinor(order),
      agentMayMinor: Math.max(
        0,
        atFaceValue(agentRefundLimitMinor, shopCurrency, order.currency) - committedMinor(order),
      ),
      paidBackBy: storeCan(order, "connected")
        ? "store"
        : PAYERS[theirPayments.find((payment) => payment.id === refund.paymentId)?.provider ?? "manual"],
      photoIds: photosFor(refund, order, photos),
      lines: itemsOf(order, refund),
      otherRefunds: order.refunds
        .filter((other) => other.id !== id && isStanding(other))
        .map((other) => ({
          id: other.id,
          status: other.status,
          amountMinor: other.amountMinor,
          lines: itemsOf(order, other),
        })),
      paymentToRecord: isCashWithCourier(order),
    };
  });
}

/** The answer to a decision that staff made. */
export async function refundItemOf(ctx: Ctx, decided: Result<Refund>): Promise<Result<RefundItem>> {
  return decided.ok ? ok(present((await toRefundItems(ctx, [decided.value]))[0], "the refund")) : decided;
}

export async function listRefunds(
  ctx: Ctx,
  { status, cursor, limit }: QueryOf<typeof listRefundsContract>,
): Promise<Page<RefundItem>> {
  const direction = status === "requested" || status === "approved" ? "asc" : "desc";
  const rows = await ctx.db
    .select()
    .from(refunds)
    .where(
      and(
        eq(refunds.status, status),
        pastCursor(cursor, direction, [refunds.requestedAt, "time"], [refunds.id, "text"]),
      ),
    )
    .orderBy(...[refunds.requestedAt, refunds.id].map({ asc, desc }[direction]))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, ({ requestedAt, id }) => [requestedAt, id]);
  return { items: await toRefundItems(ctx, items), next };
}
