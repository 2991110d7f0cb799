import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { recordChange, withAnyOrder } from "@/lib/commerce/orders/change-order";
import { type Author, beyondLinesMinor, type Order, type Refund } from "@/lib/commerce/orders/order";
import { sum } from "@/lib/commerce/quotes/shares";
import { atFaceValue, formatMoney } from "@/lib/core/money";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import { isCashWithCourier } from "@/lib/core/vocabulary/order-view";
import { isStanding, type LineUnits } from "@/lib/core/vocabulary/orders";
import { isEventId } from "@/lib/journal/hash-event-ids";
import type { Ctx, Tx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { approveAcrossPayments } from "./across-payments";
import { committedMinor, priceRefund, refundableMinor, unclaimedOf } from "./amounts";
import { insertRefund } from "./raise-refund";
import { updateRefund, withRefund } from "./with-refund";

/** The limit is on the order's refunds together, so that splitting one does not get round it. */
async function whyBeyondRole(tx: Tx, order: Order, amountMinor: number, by: Author): Promise<Refusal | null> {
  if (by.type !== "staff" || by.role === "admin") return null;
  const { agentRefundLimitMinor } = await readFreshSetting(tx, returnsSetting);
  const limitMinor = atFaceValue(agentRefundLimitMinor, await readCurrency(tx), order.currency);
  if (committedMinor(order) + amountMinor <= limitMinor) return null;
  const limit = formatMoney(limitMinor, order.currency);
  return refuse("forbidden", "needs_administrator", `Refunds above ${limit} on one order need an administrator.`);
}

export async function whyNotApprove(tx: Tx, order: Order, amountMinor: number, by: Author): Promise<Refusal | null> {
  if (!Number.isSafeInteger(amountMinor) || amountMinor <= 0)
    return refuse("invalid", "invalid_amount", "A refund must be more than nothing.");
  if (isCashWithCourier(order))
    return refuse(
      "conflict",
      "payment_not_recorded",
      `Record the payment for order ${order.number} before refunding it.`,
    );
  const leftMinor = refundableMinor(order);
  if (amountMinor <= leftMinor) return whyBeyondRole(tx, order, amountMinor, by);
  const left = formatMoney(leftMinor, order.currency);
  return refuse("conflict", "exceeds_refundable", `Only ${left} is left to refund on order ${order.number}.`);
}

async function approve(tx: Tx, order: Order, refund: Refund, decision: Decision, by: Author): Promise<Result<Refund>> {
  const parts = await approveAcrossPayments(tx, order, refund, decision);
  for (const { id: refundId, amountMinor, note } of parts)
    await recordChange(tx, order.id, "refund_approved", by, { refundId, amountMinor, note: note ?? undefined });
  return ok(present(parts[0], "the refund"));
}

/** A smaller `amountMinor` reduces the request. The buyer reads `note`. */
export type Decision = { amountMinor?: number; note?: string };

/** Promises the money. `settleRefund` records that it was returned. */
export function approveRefund(ctx: Ctx, refundId: string, decision: Decision, by: Author): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "approved", async (tx, order, refund) => {
    const { amountMinor = refund.requestedMinor } = decision;
    if (amountMinor > refund.requestedMinor) {
      const requested = formatMoney(refund.requestedMinor, order.currency);
      return refuse(
        "invalid",
        "exceeds_request",
        `The request is for ${requested}. It can be reduced, but not raised.`,
      );
    }
    return (await whyNotApprove(tx, order, amountMinor, by)) ?? approve(tx, order, refund, decision, by);
  });
}

export function rejectRefund(ctx: Ctx, refundId: string, note: string, by: Author): Promise<Result<Refund>> {
  return withRefund(ctx, refundId, "rejected", async (tx, order, refund) => {
    const beyondRole = await whyBeyondRole(tx, order, refund.requestedMinor, by);
    if (beyondRole) return beyondRole;
    const rejected = await updateRefund(tx, refund, { status: "rejected", note });
    await recordChange(tx, order.id, "refund_rejected", by, { refundId, amountMinor: refund.amountMinor, note });
    return ok(rejected);
  });
}

/** By `lines`, by a plain amount, or by lines at an amount of its own. With neither, everything that is left. */
export type Grant = Decision & {
  eventId: string;
  reason: string;
  lines?: LineUnits[];
  /** The order's refunds that the caller has seen. One that has been raised since refuses this one. */
  seenRefundIds?: string[];
};

function whyOutOfDate({ refunds, number, currency }: Order, { seenRefundIds: seen }: Grant): Refusal | null {
  const unseen = seen && refunds.find((refund) => isStanding(refund) && !seen.includes(refund.id));
  if (!unseen) return null;
  const raised = `A refund of ${formatMoney(unseen.amountMinor, currency)} has just been raised on order ${number}.`;
  return refuse("conflict", "refunds_changed", `${raised} Check that this is not the same one.`);
}

/** An amount of its own may take in shipping, but not the part of a line that another refund covers. */
function whyBeyondLines(order: Order, units: LineUnits[], amountMinor: number): Refusal | null {
  const named = order.lines.filter(({ id }) => units.some(({ lineId }) => lineId === id));
  if (named.every((line) => unclaimedOf(order, line).quantity === line.quantity)) return null;
  const leftMinor = sum(named.map((line) => unclaimedOf(order, line).amountMinor));
  if (amountMinor <= leftMinor + beyondLinesMinor(order)) return null;
  const left = formatMoney(leftMinor, order.currency);
  return refuse(
    "conflict",
    "exceeds_refundable",
    `Only ${left} is left of those items: another refund covers the rest.`,
  );
}

/** Checks and inserts a refund that nobody requested, for `work` to move on. A repeated `eventId` returns the first one. */
export function withGranted(
  ctx: Ctx,
  orderId: string,
  grant: Grant,
  by: Author,
  work: (tx: Tx, refund: Refund, order: Order) => Promise<Result<Refund>>,
): Promise<Result<Refund>> {
  return withAnyOrder(ctx, orderId, async (tx, order) => {
    const { eventId, reason } = grant;
    const repeated = order.refunds.find((refund) => isEventId(refund.eventId, eventId));
    if (repeated) return ok(repeated);
    const outOfDate = whyOutOfDate(order, grant);
    if (outOfDate) return outOfDate;
    const price =
      grant.amountMinor !== undefined && !grant.lines
        ? ok({ lines: [], amountMinor: grant.amountMinor })
        : priceRefund(order, grant.lines);
    if (!price.ok) return price;
    const { amountMinor = price.value.amountMinor } = grant;
    const refusal =
      whyBeyondLines(order, price.value.lines, amountMinor) ?? (await whyNotApprove(tx, order, amountMinor, by));
    if (refusal) return refusal;
    const refund = await insertRefund(tx, order, { amountMinor, lines: price.value.lines, reason, eventId }, by);
    return work(tx, refund, order);
  });
}

export function grantRefund(ctx: Ctx, orderId: string, grant: Grant, by: Author): Promise<Result<Refund>> {
  return withGranted(ctx, orderId, grant, by, (tx, refund, order) =>
    approve(tx, order, refund, { note: grant.note }, by),
  );
}
