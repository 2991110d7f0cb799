import { eq } from "drizzle-orm";
import { refunds as refundRows } from "@/drizzle/schema/orders";
import { EXTERNAL, type Order, type Refund } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { insertRefund } from "@/lib/commerce/orders/refunds/raise-refund";
import { settleRefund } from "@/lib/commerce/orders/refunds/settle-refund";
import { updateRefund } from "@/lib/commerce/orders/refunds/with-refund";
import { roundedQuotient, sum } from "@/lib/commerce/quotes/shares";
import { present } from "@/lib/core/result";
import type { RefundLine } from "@/lib/core/vocabulary/orders";
import type { Tx } from "@/lib/platform/context";
import { REPORTED_REFUND } from "@/lib/stores/reported/reported-order";
import type { RemoteRefund } from "./remote";

/** Our own by its key. One that staff made in the store answers a waiting request for just that much, an approved one first. */
function waitingFor({ refunds, storeChanges }: Order, { key, amountMinor }: RemoteRefund): Refund | undefined {
  const waiting = ["approved", "requested"].flatMap((status) =>
    refunds.filter((each) => each.status === status && each.amountMinor === amountMinor),
  );
  const ours = storeChanges.find(({ id }) => id === key);
  return ours ? waiting.find(({ id }) => id === ours.refundId) : waiting[0];
}

function linesOf({ lines }: Order, remote: RemoteRefund): RefundLine[] {
  return lines.flatMap((line) => {
    const quantity = remote.lines.find(({ lineId }) => lineId === line.remoteId)?.quantity ?? 0;
    const amountMinor = roundedQuotient(BigInt(line.totalMinor) * BigInt(quantity), BigInt(line.quantity));
    return quantity > 0 ? { lineId: line.id, quantity, amountMinor } : [];
  });
}

/** Records the money that the store has paid back and the copy does not show. An import has its sum on record, and no references. */
export async function copyRefunds(
  tx: Tx,
  { id, refunds, refundedMinor }: Order,
  remote: RemoteRefund[],
): Promise<void> {
  let missingMinor = sum(remote.map(({ amountMinor }) => amountMinor)) - refundedMinor;
  if (missingMinor === 0 && !refunds.some(({ status }) => status === "approved")) return;
  const unknown = remote.filter((each) => !refunds.some(({ reference }) => reference === each.id));
  for (const each of unknown.toSorted((a, b) => b.at.getTime() - a.at.getTime())) {
    const order = present(await readOrder(tx, id), "the order");
    // One of ours has moved its money, whatever else is on record.
    const amountMinor =
      each.key && waitingFor(order, each) ? each.amountMinor : Math.min(each.amountMinor, missingMinor);
    if (amountMinor <= 0) continue;
    missingMinor -= amountMinor;
    const refund =
      waitingFor(order, { ...each, amountMinor }) ??
      (await insertRefund(tx, order, { amountMinor, lines: linesOf(order, each), reason: REPORTED_REFUND }, EXTERNAL));
    await updateRefund(tx, refund, { status: "approved" });
    await settleRefund(tx, refund.id, { reference: each.id }, EXTERNAL);
    await tx.db.update(refundRows).set({ statusAt: each.at }).where(eq(refundRows.id, refund.id));
  }
}
