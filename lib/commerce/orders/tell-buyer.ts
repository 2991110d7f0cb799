import { z } from "zod";
import type { OrderEventKind } from "@/lib/core/vocabulary/orders";
import { type Signal, signalSchema } from "@/lib/core/vocabulary/signal";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { postSignal } from "@/lib/journal/append";
import { readConversation } from "@/lib/journal/queries";
import type { Tx } from "@/lib/platform/context";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import type { OrderChange } from "./order";
import { parcelsOf } from "./parcels";
import { readTimeline } from "./queries/read-order";

const SIGNALS: Record<OrderEventKind, Signal["type"] | null> = {
  placed: null,
  accepted: "order_accepted",
  payment_offered: "order_payment_offered",
  paid: "order_paid",
  surplus_paid: "order_overpaid",
  shipped: "order_shipped",
  delivered: "order_delivered",
  cancel_requested: null,
  cancelled: "order_cancelled",
  restocked: null,
  address_requested: null,
  address_changed: "order_address_changed",
  refund_requested: null,
  refund_approved: "refund_approved",
  refund_rejected: "refund_rejected",
  refunded: "refund_paid",
  refund_failed: "refund_failed",
  returned: null,
  parcel_refused: null,
  request_declined: "order_request_declined",
  reported: null,
  edited: "order_edited",
  refund_withdrawn: null,
  exchange_requested: null,
  exchange_approved: "exchange_moved",
  exchange_rejected: "exchange_moved",
  exchange_received: "exchange_moved",
  exchange_shipped: "exchange_moved",
  exchange_stock_released: null,
  store_change_requested: null,
  store_change_approved: null,
  store_change_declined: "store_change_ended",
  store_change_done: "store_change_ended",
  store_change_failed: "store_change_ended",
};

const newsSchema = z.object({ conversationId: z.string(), signal: signalSchema, key: z.string() });

/** A conversation is locked before an order, so whoever holds an order reaches it through the outbox. */
export const orderNewsHandler: EffectHandler<z.infer<typeof newsSchema>> = {
  effect: { kind: "orders.news", payload: newsSchema },
  perform: async () => ({ outcome: "done", result: {} }),
  onDone: (tx, { conversationId, signal, key }) => postSignal(tx, conversationId, signal, key),
  whenUnknown: "resend",
  undo: "irreversible",
};

const ANSWERS_A_REQUEST: readonly OrderEventKind[] = ["cancelled", "address_changed", "request_declined"];

/** An external order was placed in no conversation. One that asked for a change hears the answer, and no other news. */
async function whoAsked(tx: Tx, orderId: string, kind: OrderEventKind): Promise<string | null> {
  if (!ANSWERS_A_REQUEST.includes(kind)) return null;
  const { by, detail } = (await readTimeline(tx, orderId)).findLast((entry) => entry.by.type === "buyer") ?? {};
  // A change at a connected store has news of its own.
  if (detail?.changeId) return null;
  const asker = by?.type === "buyer" ? await readConversation(tx, by.conversationId) : null;
  return asker?.id ?? null;
}

export function postNews(
  tx: Tx,
  conversationId: string,
  signal: Signal & { orderId: string },
  key: string,
): Promise<unknown> {
  const { orderId } = signal;
  return enqueue(
    tx,
    orderNewsHandler.effect,
    { conversationId, signal, key },
    { conversationId, about: orderId, lane: `news:${orderId}` },
  );
}

/**
 * News goes to where the refund, the exchange or the change was asked for, or else to where the order was placed. A chat
 * that only made the link to a store's checkout hears none: anyone may have paid through that link.
 */
export async function tellBuyer(tx: Tx, { entryId, kind, by, detail, order }: OrderChange): Promise<void> {
  const type = SIGNALS[kind];
  const refund = order.refunds.find(({ id }) => id === detail.refundId);
  const exchange = order.exchanges.find(({ id }) => id === detail.exchangeId);
  const change = order.storeChanges.find(({ id }) => id === detail.changeId);
  const placedIn = storeCan(order, "checkout") ? order.conversationId : null;
  const conversationId =
    (change ?? refund ?? exchange)?.conversationId ?? placedIn ?? (await whoAsked(tx, order.id, kind));
  if (type === null || conversationId === null) return;
  // The turn that carried out the buyer's own action has answered already.
  if (by.type === "buyer" && by.conversationId === conversationId) return;
  // By the time it is told, a later parcel may have left too.
  const parcel = parcelsOf(order).length;
  const signal = signalSchema.parse({ type, orderId: order.id, ...detail, parcel, to: exchange?.status });
  await postNews(tx, conversationId, { ...signal, orderId: order.id }, String(entryId));
}
