import { and, eq, inArray, isNull, ne, type SQL, sql } from "drizzle-orm";
import { exchanges, orderEvents, orderLines, orders, payments, refunds, storeChanges } from "@/drizzle/schema/orders";
import type { Address } from "@/lib/core/vocabulary/address";
import { addBuyer, rememberContact } from "@/lib/identity/buyers";
import { RECENT_CONTACTS } from "@/lib/identity/queries";
import { erasedEventId } from "@/lib/journal/hash-event-ids";
import type { Tx } from "@/lib/platform/context";
import type { PersonalData } from "@/lib/platform/personal-data";
import { completeOrders, readPayments, readTimeline } from "./queries/read-order";

/** Keeps numbers, items and amounts, which the accounts need. */
async function eraseOrders(tx: Tx, orderIds: string[]): Promise<void> {
  await tx.db
    .update(orders)
    .set({
      email: null,
      address: null,
      requestedAddress: null,
      paymentUrl: null,
      addressKey: null,
      networkKey: null,
      reportKeys: [],
    })
    .where(inArray(orders.id, orderIds));
  const earlierShipments = sql`(select coalesce(jsonb_agg(shipment - 'tracking'), '[]')
    from jsonb_array_elements(${orderLines.earlierShipments}) shipment)`;
  await tx.db.update(orderLines).set({ tracking: null, earlierShipments }).where(inArray(orderLines.orderId, orderIds));
  // Staff type a reference, often a transfer's text with the payer's name. Stripe's are ids, which its webhooks need.
  await tx.db
    .update(payments)
    .set({ reference: null, eventId: erasedEventId(payments.eventId) })
    .where(and(inArray(payments.orderId, orderIds), ne(payments.provider, "stripe")));
  const reference = sql`case when ${refunds.reference} ~ '^(re|pyr)_[A-Za-z0-9]+$' and exists (
    select from ${payments} p where p.id = refunds.payment_id and p.provider = 'stripe') then ${refunds.reference} end`;
  await tx.db
    .update(refunds)
    .set({ reason: "", note: null, reference, eventId: erasedEventId(refunds.eventId) })
    .where(inArray(refunds.orderId, orderIds));
  await tx.db
    .update(exchanges)
    .set({ reason: "", note: null, tracking: null, eventId: erasedEventId(exchanges.eventId) })
    .where(inArray(exchanges.orderId, orderIds));
  await tx.db.update(storeChanges).set({ note: null }).where(inArray(storeChanges.orderId, orderIds));
  await tx.db
    .update(orderEvents)
    .set({ detail: sql`${orderEvents.detail} - 'note' - 'previousAddress' - 'tracking'` })
    .where(inArray(orderEvents.orderId, orderIds));
}

export const orderPersonalData: PersonalData = {
  name: "orders",
  async export(ctx, { buyerId }) {
    const rows = await ctx.db.select().from(orders).where(eq(orders.buyerId, buyerId)).orderBy(orders.placedAt);
    const complete = await completeOrders(ctx, rows);
    return Promise.all(
      complete.map(async (order) => ({
        ...order,
        payments: await readPayments(ctx, order.id),
        timeline: await readTimeline(ctx, order.id),
      })),
    );
  },
  eraseOrders,
};

/** For redaction to know. It changes neither what the buyer is called nor where they are written to. */
export function rememberAddress(tx: Tx, buyerId: string, address: Address): Promise<void> {
  const { name, email, phone, line1, line2, postalCode } = address;
  return rememberContact(tx, buyerId, { other: [name, email, phone, line1, line2, postalCode] });
}

/** Orders from another system have only an email. A buyer of their own, who cannot sign in, lets them be exported, held and erased. Null if there are none. */
export async function adoptOrders(tx: Tx, email: string): Promise<string | null> {
  const ownerless = and(eq(orders.email, email.toLowerCase()), isNull(orders.buyerId));
  const found = await tx.db
    .select({ address: orders.address })
    .from(orders)
    .where(ownerless)
    .orderBy(orders.id)
    .for("no key update");
  if (found.length === 0) return null;
  const buyerId = await addBuyer(tx);
  await rememberContact(tx, buyerId, { email, name: found.findLast(({ address }) => address)?.address?.name });
  for (const { address } of found.slice(-RECENT_CONTACTS)) if (address) await rememberAddress(tx, buyerId, address);
  await tx.db.update(orders).set({ buyerId }).where(ownerless);
  return buyerId;
}

/** The same for such orders as have no email. Having a buyer then marks them as erased, so this is only for erasure. */
export async function adoptForErasure(tx: Tx, which: SQL): Promise<string | null> {
  const ownerless = and(which, isNull(orders.email), isNull(orders.buyerId));
  if ((await tx.db.$count(orders, ownerless)) === 0) return null;
  const buyerId = await addBuyer(tx);
  await tx.db.update(orders).set({ buyerId }).where(ownerless);
  return buyerId;
}
