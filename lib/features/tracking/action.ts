import type { ActionKind, BoundFact, Consented, Submission } from "@/lib/actions/kind";
import { lockOrder } from "@/lib/commerce/orders/change-order";
import type { BuyerAuthor, Order } from "@/lib/commerce/orders/order";
import { readOwnOrder } from "@/lib/commerce/orders/queries/access";
import { ok, type Result, refuse } from "@/lib/core/result";
import { inSentence } from "@/lib/core/text";
import type { Actor } from "@/lib/core/vocabulary/actor";
import {
  ORDER_STATUS_LABELS,
  type OrderSource,
  type OrderStatus,
  PAYMENT_STATUS_LABELS,
  type PaymentStatus,
} from "@/lib/core/vocabulary/orders";
import type { AtStore } from "@/lib/core/vocabulary/store-changes";
import type { Ctx, Tx } from "@/lib/platform/context";
import type { ChangeRequest } from "@/lib/stores/store";
import { storeOf } from "@/lib/stores/store-of";
import { t } from "./messages";

export function authorOf({ actionId, actor }: Consented<unknown, unknown>): BuyerAuthor {
  return { type: "buyer", conversationId: actor.conversationId, actionId };
}

/** `read` agreed under the same locks, so a refusal now is a bug. Throwing rolls the turn back. */
export function mustSucceed<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`A confirmed action was refused with ${result.code}`);
  return result.value;
}

/** What every action on an existing order has in common. */
export const ON_AN_ORDER = {
  slot: ({ orderId }: NamedOrder): string => orderId,
  subjects: ({ orderId }: NamedOrder): ReturnType<ActionKind["subjects"]> => [{ type: "order", id: orderId }],
  lock: (tx: Tx, _: Actor, { orderId }: NamedOrder): Promise<unknown> => lockOrder(tx, orderId),
};

/** Access that came from a code can end between the summary and the tap. */
export async function readActorsOrder(ctx: Ctx, actor: Actor, { orderId }: NamedOrder): Promise<Result<Order>> {
  const order = await readOwnOrder(ctx, actor, { id: orderId });
  return order ? ok(order) : refuse("forbidden", "no_access", t("refusal.no_access"));
}

export type OrderState = NamedOrder &
  AtStore & {
    source: OrderSource;
    status: OrderStatus;
    paymentStatus: PaymentStatus;
    currency: string;
  };

export function standingOf({ id, number, source, status, paymentStatus, currency }: Order): OrderState {
  return { orderId: id, orderNumber: number, source, status, paymentStatus, currency };
}

export function standingFacts({ status, paymentStatus }: OrderState): BoundFact[] {
  return [
    { id: "status", label: t("label.orderStatus"), value: inSentence(ORDER_STATUS_LABELS[status]) },
    { id: "payment", label: t("label.payment"), value: inSentence(PAYMENT_STATUS_LABELS[paymentStatus]) },
  ];
}

/** The id is what is acted on and what a pause blocks. The number brings the order back into the conversation. */
export type NamedOrder = { orderId: string; orderNumber: string };

/** Where the order's store cannot make the change itself, it has only been requested. */
export type ChangedOrder = NamedOrder & Submission & { source: OrderSource };

/** The order's standing and its store's terms, or why that store would not take this. */
export async function standingFor(ctx: Ctx, order: Order, request: ChangeRequest): Promise<Result<OrderState>> {
  const terms = await storeOf(order).terms(ctx, order, request);
  return terms.ok ? ok({ ...standingOf(order), ...terms.value }) : terms;
}

export async function changeOrder(
  tx: Tx,
  consented: Consented<unknown, OrderState>,
  request: ChangeRequest,
): Promise<{ order: Order; outcome: ChangedOrder }> {
  const { orderId, orderNumber, source } = consented.snapshot;
  const order = mustSucceed(await storeOf({ source }).change(tx, orderId, request, authorOf(consented)));
  const submitted = order.storeChanges.find(({ actionId }) => actionId === consented.actionId);
  return { order, outcome: { orderId, orderNumber, source, ...(submitted && { submittedAs: submitted.id }) } };
}

/** For a summary: who has to agree before a connected store is asked. None for any other order. */
export function approvalFacts({ atStore }: AtStore): BoundFact[] {
  return atStore ? [{ id: "approval", label: t("label.approval"), value: t("summary.approval", atStore) }] : [];
}
