import type { Order, OrderChange, Refund, StoreChangeRow } from "@/lib/commerce/orders/order";
import { committedMinor } from "@/lib/commerce/orders/refunds/amounts";
import { formatMoney } from "@/lib/core/money";
import { storeApprovalsSetting } from "@/lib/core/settings/store";
import type { StoreUnits } from "@/lib/core/vocabulary/store-changes";
import { storeCan } from "@/lib/core/vocabulary/stores";
import type { Tx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { addStoreChange } from "./submit";

function unitsOf({ lines }: Order, refund: Refund): (StoreUnits & { shipped: number })[] {
  return lines.flatMap(({ id, remoteId, shippedQuantity }) => {
    const quantity = refund.lines.find(({ lineId }) => lineId === id)?.quantity;
    return quantity && remoteId ? { lineId: remoteId, quantity, shipped: Math.min(quantity, shippedQuantity) } : [];
  });
}

function returnOf({ storeChanges }: Order, { id }: Refund): StoreChangeRow | undefined {
  return storeChanges.find(
    ({ refundId, change, status }) => refundId === id && change.type === "return" && status !== "failed",
  );
}

/** For goods that the buyer has, and has offered to send back. */
async function openReturn(tx: Tx, order: Order, refund: Refund): Promise<StoreChangeRow | undefined> {
  const lines = unitsOf(order, refund).flatMap(({ lineId, shipped }) =>
    shipped > 0 ? { lineId, quantity: shipped } : [],
  );
  if (!storeCan(order, "return") || lines.length === 0 || refund.actionId === null || refund.reasonKind === "late")
    return;
  const change = { type: "return", lines, reason: refund.reasonKind } as const;
  return addStoreChange(tx, order, { change, refundId: refund.id, summary: "Open a return" });
}

async function sendRefund(tx: Tx, order: Order, refund: Refund): Promise<void> {
  const { id: refundId, amountMinor, requestedMinor, conversationId } = refund;
  // A reduced refund is a gesture: the goods stay where they are.
  const isWhole = amountMinor === requestedMinor;
  const returned = returnOf(order, refund) ?? (isWhole ? await openReturn(tx, order, refund) : undefined);
  const lines = isWhole ? unitsOf(order, refund).map(({ lineId, quantity }) => ({ lineId, quantity })) : [];
  // Refunds that were approved before this one will have been paid back by its turn.
  const byThen = { ...order, refundedMinor: committedMinor(order) - amountMinor };
  await addStoreChange(tx, byThen, {
    change: { type: "refund", amountMinor, lines, returnKey: returned?.id ?? null },
    ...{ refundId, conversationId, summary: `Refund ${formatMoney(amountMinor, order.currency)}` },
  });
}

/** Carries what is decided here about a refund to the order's store. Only an approval moves money. */
export async function followAtStore(tx: Tx, { kind, detail, order }: OrderChange): Promise<void> {
  const refund = order.refunds.find(({ id }) => id === detail.refundId);
  if (!refund || !storeCan(order, "connected")) return;
  if (kind === "refund_approved") await sendRefund(tx, order, refund);
  if (kind === "refund_requested" && (await readFreshSetting(tx, storeApprovalsSetting)).return === "buyer")
    await openReturn(tx, order, refund);
  const returned = kind === "refund_rejected" && returnOf(order, refund);
  if (!returned) return;
  const change = { type: "withdraw_return", returnKey: returned.id } as const;
  await addStoreChange(tx, order, { change, refundId: refund.id, summary: "Close the return" });
}
