import { and, desc, eq, inArray, ne, or, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { mail } from "@/drizzle/schema/mail";
import { outbox } from "@/drizzle/schema/platform";
import { caseSubjects, cases } from "@/drizzle/schema/support";
import { unitsToExchange } from "@/lib/commerce/orders/exchanges/price-exchange";
import { NO_SUCH_ORDER, type Order, type OrderLine, type StoreChangeRow } from "@/lib/commerce/orders/order";
import { parcelsOf, toCollectMinor } from "@/lib/commerce/orders/parcels";
import { toExchangeItems } from "@/lib/commerce/orders/queries/list-exchanges";
import { toListItems } from "@/lib/commerce/orders/queries/list-orders";
import { toRefundItems } from "@/lib/commerce/orders/queries/list-refunds";
import { readOrder, readPayments, readTimeline } from "@/lib/commerce/orders/queries/read-order";
import {
  askedMinor,
  paidTowardsMinor,
  refundableMinor,
  unclaimedMinor,
  unclaimedOf,
  unitsExchanged,
  unitsRefunded,
} from "@/lib/commerce/orders/refunds/amounts";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { ok, present, type Result } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import { OPEN_STORE_CHANGES } from "@/lib/core/vocabulary/store-changes";
import type { Ctx } from "@/lib/platform/context";
import { IS_UNRESOLVED } from "@/lib/support/queries";

const iso = (at: Date | null): string | null => at?.toISOString() ?? null;

/** News for the chat also passes through the outbox, and is no outside effect unless it gets stuck there. */
async function readEffects(ctx: Ctx, orderId: string): Promise<OrderDetail["effects"]> {
  const { id, kind, status, attempts, error, dueAt, updatedAt } = outbox;
  const about = sql<string | null>`coalesce(${mail.subject}, ${outbox.payload} ->> 'title')`;
  const rows = await ctx.db
    .select({ id, kind, about, status, attempts, error, dueAt, updatedAt })
    .from(outbox)
    .leftJoin(mail, eq(mail.id, sql`${outbox.payload} ->> 'mailId'`))
    .where(and(eq(outbox.about, orderId), or(ne(kind, "orders.news"), inArray(status, ["unknown", "failed"]))))
    .orderBy(outbox.sequence);
  return rows.map(({ dueAt, updatedAt, ...row }) => ({
    ...row,
    nextAttemptAt: row.status === "running" ? null : iso(dueAt),
    updatedAt: updatedAt.toISOString(),
  }));
}

async function readCases(ctx: Ctx, { id, conversationId }: Order): Promise<OrderDetail["cases"]> {
  const about = await ctx.db
    .select({ caseId: caseSubjects.caseId })
    .from(caseSubjects)
    .where(and(eq(caseSubjects.type, "order"), eq(caseSubjects.subjectId, id)));
  const caseIds = about.map(({ caseId }) => caseId);
  const inConversation = conversationId ? and(eq(cases.conversationId, conversationId), IS_UNRESOLVED) : undefined;
  return ctx.db
    .select({ id: cases.id, number: cases.number, title: cases.title, resolved: sql<boolean>`not ${IS_UNRESOLVED}` })
    .from(cases)
    .where(or(inArray(cases.id, caseIds), inConversation))
    .orderBy(desc(cases.number));
}

function readActions(ctx: Ctx, actionIds: string[]): Promise<OrderDetail["actions"]> {
  const { id, summary, digest, history, createdAt } = pendingActions;
  return ctx.db
    .select({ id, summary, digest, history })
    .from(pendingActions)
    .where(inArray(id, actionIds))
    .orderBy(createdAt);
}

function describeLine(order: Order, line: OrderLine): OrderDetail["lines"][number] {
  const { id, sku, title, quantity, unitMinor, droppedQuantity, shippedQuantity, returnedQuantity, tracking } = line;
  const refundableQuantity = unclaimedOf(order, line).quantity;
  const claimedOfSent = Math.max(0, quantity - refundableQuantity - droppedQuantity);
  return {
    ...{ id, sku, title, quantity, unitMinor, droppedQuantity, shippedQuantity, returnedQuantity, tracking },
    variantId: line.variantId,
    finalSale: line.finalSale,
    exchangedQuantity: unitsExchanged(order, line),
    exchangeableQuantity: unitsToExchange(order, line),
    requestedQuantity: unitsRefunded(order, line, "requested"),
    approvedQuantity: unitsRefunded(order, line, "approved"),
    refundedQuantity: unitsRefunded(order, line, "refunded"),
    refundableQuantity,
    returnedUnrefundedQuantity: Math.max(0, returnedQuantity - claimedOfSent),
    shippedAt: iso(line.shippedAt),
  };
}

function describeChange({
  id,
  summary,
  status,
  change,
  changed,
  note,
  requestedAt,
}: StoreChangeRow): OrderDetail["storeChanges"][number] {
  return {
    ...{ id, summary, status, requestedAt: requestedAt.toISOString() },
    address: change.type === "readdress" && OPEN_STORE_CHANGES.includes(status) ? change.address : null,
    note: changed.length > 0 ? `The order's ${listOf(changed)} had changed in the store.` : note,
  };
}

export async function readOrderDetail(ctx: Ctx, orderId: string): Promise<Result<OrderDetail>> {
  const order = await readOrder(ctx, orderId);
  if (!order) return NO_SUCH_ORDER;
  // The page follows the copy, so it need not wait for the store.
  ctx.background("read an order live", (app) => app.services.liveStore.refresh(order));
  const timeline = await readTimeline(ctx, orderId);
  const actionIds = timeline.flatMap(({ by }) => (by.type === "buyer" ? by.actionId : []));
  const { cancelReason, address, requestedAddress, paymentOpen, exchangeMinor, paidMinor, refundedMinor } = order;
  const { subtotalMinor, discountCode, discountMinor, shippingMethod, shippingMinor } = order;
  const { taxLabel, taxIncluded, taxMinor } = order;
  return ok({
    ...present((await toListItems(ctx, [order]))[0], "the order"),
    ...{ cancelReason, address, requestedAddress, paymentOpen, exchangeMinor, paidMinor, refundedMinor },
    ...{ subtotalMinor, discountCode, discountMinor, shippingMethod, shippingMinor, taxLabel, taxIncluded, taxMinor },
    adminUrl: order.adminUrl,
    storeChanges: order.storeChanges.map(describeChange),
    statusAt: order.statusAt.toISOString(),
    paymentStatusAt: order.paymentStatusAt.toISOString(),
    updatedAt: order.updatedAt.toISOString(),
    cancelRequestedAt: iso(order.cancelRequestedAt),
    payBy: iso(order.payBy),
    askedMinor: askedMinor(order),
    refundableMinor: refundableMinor(order),
    unclaimedMinor: unclaimedMinor(order),
    lines: order.lines.map((line) => describeLine(order, line)),
    parcels: parcelsOf(order).map(({ contents, ...parcel }) => ({
      ...parcel,
      collectMinor: parcel.refused ? 0 : toCollectMinor(order, { ...parcel, contents }, paidTowardsMinor(order)),
      lines: contents.map(({ line, quantity }) => ({ lineId: line.id, title: line.title, quantity })),
    })),
    payments: (await readPayments(ctx, orderId)).map(({ id, provider, reference, amountMinor, at }) => ({
      ...{ id, provider, reference, amountMinor },
      at: at.toISOString(),
    })),
    refunds: await toRefundItems(ctx, order.refunds),
    exchanges: await toExchangeItems(ctx, order.exchanges),
    timeline: timeline.map(({ id, kind, by, detail, at }) => ({ id, kind, by, detail, at: at.toISOString() })),
    effects: await readEffects(ctx, orderId),
    actions: await readActions(ctx, actionIds),
    cases: await readCases(ctx, order),
  });
}
