import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import type { AdminApi } from "@/lib/stores/shopify/admin-api";
import { keyIn } from "@/lib/stores/shopify/marks";
import { isStandingRefund, transactionSchema } from "@/lib/stores/shopify/order-schema";
import { PAYMENTS } from "@/lib/stores/shopify/queries";
import { gid, minorOf, nodesOf } from "@/lib/stores/shopify/values";

type Payment = { id: string; gateway: string; manual: boolean; leftMinor: number };
type Share = { parentId: string; gateway: string; amountMinor: number };

/** Unlike the refunds of a `RemoteOrder`, it may have moved no money. */
export const refundAttemptSchema = z
  .object({ note: z.string().nullable(), transactions: nodesOf(z.object({ status: z.string() })) })
  .transform(({ note, transactions }) => ({
    key: keyIn(note),
    failed: transactions.some(({ status }) => status === "FAILURE" || status === "ERROR"),
  }));
type RefundAttempt = z.infer<typeof refundAttemptSchema>;

const paymentsSchema = z.object({
  order: z.object({
    transactions: z.array(
      transactionSchema.extend({
        id: z.string(),
        gateway: z.string().nullable(),
        manualPaymentGateway: z.boolean(),
        parentTransaction: z.object({ id: z.string() }).nullable(),
      }),
    ),
    refunds: z.array(refundAttemptSchema),
  }),
});

export async function readPayments(
  api: AdminApi,
  order: RemoteOrder,
): Promise<{ payments: Payment[]; refunds: RefundAttempt[] }> {
  const { transactions, refunds } = (await api.query(PAYMENTS, { id: gid("Order", order.id) }, paymentsSchema)).order;
  const payments = transactions
    .filter(({ kind, status }) => status === "SUCCESS" && (kind === "SALE" || kind === "CAPTURE"))
    .map(({ id, gateway, manualPaymentGateway, amountSet }) => {
      const back = transactions.filter((each) => each.parentTransaction?.id === id && isStandingRefund(each));
      const backMinor = sum(back.map((each) => minorOf(each.amountSet, order.currency)));
      return {
        id,
        gateway: gateway ?? "",
        manual: manualPaymentGateway,
        leftMinor: minorOf(amountSet, order.currency) - backMinor,
      };
    });
  return { payments, refunds };
}

/** Shopify would record a refund of cash or a transfer as a success, with no money moved. */
export function shareRefund(payments: Payment[], amountMinor: number): Result<Share[]> {
  if (amountMinor > sum(payments.map(({ leftMinor }) => leftMinor)))
    return refuse("conflict", "store_refused", "Less than that is left of what was paid in Shopify.");
  const shares: Share[] = [];
  let dueMinor = amountMinor;
  for (const { id, gateway, manual, leftMinor } of payments) {
    const shareMinor = manual ? 0 : Math.min(leftMinor, dueMinor);
    if (shareMinor <= 0) continue;
    shares.push({ parentId: id, gateway, amountMinor: shareMinor });
    dueMinor -= shareMinor;
  }
  return dueMinor === 0
    ? ok(shares)
    : refuse(
        "conflict",
        "store_refused",
        "It was paid in a way that Shopify cannot refund. Pay it back by hand, and record that in Shopify.",
      );
}
