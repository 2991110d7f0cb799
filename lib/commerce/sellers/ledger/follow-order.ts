import { and, eq, inArray } from "drizzle-orm";
import { sellerLedger, sellers } from "@/drizzle/schema/sellers";
import type { Order, OrderChange } from "@/lib/commerce/orders/order";
import { sum } from "@/lib/commerce/quotes/shares";
import { lockSeller } from "@/lib/commerce/sellers/seller";
import { emailSeller } from "@/lib/commerce/sellers/tell-seller";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { type Earnings, earningsOf } from "./earnings";

/** With those whose lines an edit took out. Sorted, so that two orders lock their sellers in the same sequence. */
function sellersOf({ order, detail: { changes = [] } }: OrderChange): string[] {
  return [...new Set([...order.lines, ...changes].flatMap(({ sellerId }) => sellerId ?? []))].sort();
}

async function book(tx: Tx, order: Order, sellerId: string): Promise<void> {
  const seller = await lockSeller(tx, sellerId);
  const booked = await tx.db
    .select()
    .from(sellerLedger)
    .where(and(eq(sellerLedger.orderId, order.id), eq(sellerLedger.sellerId, sellerId)));
  if (!seller || (booked.length === 0 && order.status === "cancelled")) return;
  const commissionBasisPoints = booked[0]?.commissionBasisPoints ?? seller.commissionBasisPoints;
  const due = Object.entries(earningsOf(order, sellerId, commissionBasisPoints)) as [keyof Earnings, number][];
  const entries = due.flatMap(([kind, dueMinor]) => {
    const amountMinor = dueMinor - sum(booked.filter((entry) => entry.kind === kind).map((entry) => entry.amountMinor));
    const { id: orderId, currency } = order;
    return amountMinor === 0
      ? []
      : [{ sellerId, orderId, kind, amountMinor, currency, commissionBasisPoints, at: tx.now() }];
  });
  // What a change added earns nothing until it is paid for.
  const isUnpaidGain = order.paymentStatus === "partly_paid" && sum(entries.map(({ amountMinor }) => amountMinor)) > 0;
  if (entries.length === 0 || isUnpaidGain) return;
  await tx.db.insert(sellerLedger).values(entries);
  publish(tx, "sellers");
}

/**
 * Books the difference between what the order now owes each seller and what is booked, whatever the change was.
 * So a repeated change books nothing, and a refund that fails later is reversed with no rule of its own.
 */
export async function bookEarnings(tx: Tx, change: OrderChange): Promise<void> {
  if (change.order.paidMinor === 0) return;
  for (const sellerId of sellersOf(change)) await book(tx, change.order, sellerId);
}

const LETTERS = {
  placed: "newOrder",
  accepted: "newOrder",
  cancelled: "orderCancelled",
  edited: "orderEdited",
} as const;

export async function emailSellers(tx: Tx, { kind, order, detail }: OrderChange): Promise<void> {
  const letter = kind in LETTERS && LETTERS[kind as keyof typeof LETTERS];
  const ids = (detail.changes ?? order.lines).flatMap(({ sellerId }) => sellerId ?? []);
  if (!letter || ids.length === 0 || order.status === "needs_review") return;
  for (const seller of await tx.db.select().from(sellers).where(inArray(sellers.id, ids)))
    await emailSeller(tx, seller, letter, () => ({ number: order.number }));
}
