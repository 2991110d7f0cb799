import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgSequence,
  pgTable,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { Address } from "@/lib/core/vocabulary/address";
import type {
  CancelReason,
  LineShipment,
  OrderAuthor,
  OrderEventDetail,
  OrderEventKind,
  OrderSource,
  OrderStatus,
  PaymentMethod,
  PaymentProvider,
  PaymentStatus,
  RefundCause,
  RefundLine,
  RefundStatus,
  Tracking,
} from "@/lib/core/vocabulary/orders";
import type { ExchangeLine, ExchangeStatus, ReturnReason } from "@/lib/core/vocabulary/returns";
import type { BoundOrder, StoreChange, StoreChangeStatus } from "@/lib/core/vocabulary/store-changes";
import { instant } from "./columns";
import { buyers } from "./identity";
import { conversations } from "./journal";

const minor = () => bigint({ mode: "number" });

/** The same for each spelling of one mailbox: whatever its case, its plus-tag and the punctuation in its name. */
export function mailboxOf(email: SQLWrapper): SQL {
  return sql`(translate(split_part(split_part(lower(${email}), '@', 1), '+', 1), '.-_'' ', '')
    || '@' || replace(split_part(lower(${email}), '@', 2), 'googlemail.com', 'gmail.com'))`;
}

export const orderNumbers = pgSequence("order_numbers", { startWith: 10_001 });

export const orders = pgTable(
  "orders",
  {
    id: text().primaryKey(),
    number: text().notNull(),
    /** `orderNumberKey(number)`. */
    numberKey: text().notNull(),
    source: text().$type<OrderSource>().notNull(),
    /** For the copy of a connected store's order: its id there, its page in that store's admin, and when it last changed there. */
    remoteId: text(),
    adminUrl: text(),
    remoteChangedAt: instant(),
    buyerId: text().references(() => buyers.id, { onDelete: "cascade" }),
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    /** The consent that placed it. Unique, so that no confirmation can ever place two. */
    actionId: text().unique(),
    status: text().$type<OrderStatus>().notNull(),
    statusAt: instant().notNull(),
    cancelReason: text().$type<CancelReason>(),
    paymentStatus: text().$type<PaymentStatus>().notNull(),
    paymentStatusAt: instant().notNull(),
    /** Null when another system took the payment. */
    paymentMethod: text().$type<PaymentMethod>(),
    /** Money may still arrive through an online session, so cancelling gives no stock back yet. */
    paymentOpen: boolean().notNull().default(false),
    /** Rises each time the amount to pay changes. A page to pay on belongs to one round. */
    paymentRound: integer().notNull().default(0),
    paymentUrl: text(),
    payBy: instant(),
    /** In lower case. Proving it gives access to the order. Null once erased, like `address`. */
    email: text(),
    address: jsonb().$type<Address>(),
    /** Keyed hashes of the address that it was placed for and the network address that it came from, for the caps. */
    addressKey: text(),
    networkKey: text(),
    /** What the buyer asked of an external order, until its system or staff confirm it. */
    cancelRequestedAt: instant(),
    requestedAddress: jsonb().$type<Address>(),
    /** Times of reports that stand in for times which an external order's system did not give. */
    standInTimes: jsonb().$type<string[]>().notNull().default([]),
    /** Keyed hashes of the latest reports of an external order, by which one that is sent again is known. */
    reportKeys: jsonb().$type<string[]>().notNull().default([]),
    currency: text().notNull(),
    subtotalMinor: minor().notNull(),
    discountCode: text(),
    discountMinor: minor().notNull().default(0),
    shippingMethod: text(),
    shippingEstimate: text(),
    shippingMinor: minor().notNull().default(0),
    taxLabel: text().notNull().default("Tax"),
    taxIncluded: boolean().notNull().default(false),
    taxMinor: minor().notNull().default(0),
    totalMinor: minor().notNull(),
    /** The parcels that came back unpaid, by their place among its parcels from 1, and what was due on them. */
    refusedParcels: jsonb().$type<number[]>().notNull().default([]),
    waivedMinor: minor().notNull().default(0),
    /** What its exchanges have added to what is owed, or taken off it. */
    exchangeMinor: minor().notNull().default(0),
    /** The sum of its payments, which a late or second payment can take past the total. */
    paidMinor: minor().notNull().default(0),
    /** The sum of its refunds that have reached the buyer. */
    refundedMinor: minor().notNull().default(0),
    placedAt: instant().notNull(),
    /** For an external order, when its system last spoke of it. */
    updatedAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex("orders_number").on(table.numberKey, table.source),
    uniqueIndex().on(table.remoteId).where(sql`${table.remoteId} is not null`),
    index().on(table.placedAt, table.id),
    index().on(table.status, table.placedAt, table.id),
    index().on(table.paymentStatus, table.placedAt, table.id),
    index().on(table.buyerId, table.placedAt),
    index().on(table.conversationId),
    index().on(table.email),
    index("orders_mailbox").on(mailboxOf(table.email), table.placedAt),
    index().on(table.addressKey, table.placedAt).where(sql`${table.addressKey} is not null`),
    index().on(table.networkKey, table.placedAt).where(sql`${table.networkKey} is not null`),
    index().on(table.discountCode).where(sql`${table.discountCode} is not null`),
    index().on(table.payBy).where(sql`${table.paymentOpen}`),
    index("orders_requests")
      .on(table.placedAt)
      .where(sql`${table.cancelRequestedAt} is not null or ${table.requestedAddress} is not null`),
    index("orders_search").using(
      "gin",
      sql`(${table.number} || ' ' || coalesce(${table.email}, '') || ' ' || coalesce(${table.address} ->> 'name', '')) gin_trgm_ops`,
    ),
    check("orders_refunded_within_paid", sql`${table.refundedMinor} between 0 and ${table.paidMinor}`),
  ],
);

const orderId = () =>
  text()
    .notNull()
    .references(() => orders.id, { onDelete: "cascade" });

/** A line copies what was bought and has no foreign key to the catalogue, so it outlives its product. */
export const orderLines = pgTable(
  "order_lines",
  {
    id: text().primaryKey(),
    orderId: orderId(),
    position: integer().notNull(),
    /** A connected store's own id for it. */
    remoteId: text(),
    variantId: text(),
    sellerId: text(),
    sku: text().notNull(),
    title: text().notNull(),
    quantity: integer().notNull(),
    unitMinor: minor().notNull(),
    /** Its shares of the order's discount and tax, and what the buyer pays for the line with both. */
    discountMinor: minor().notNull().default(0),
    taxMinor: minor().notNull().default(0),
    totalMinor: minor().notNull(),
    /** As its product was when it was bought. */
    finalSale: boolean().notNull().default(false),
    /** The units that this line keeps out of stock at present. */
    takenQuantity: integer().notNull().default(0),
    /** Refunded before shipping, so never to be sent. */
    droppedQuantity: integer().notNull().default(0),
    returnedQuantity: integer().notNull().default(0),
    shippedQuantity: integer().notNull().default(0),
    /** Of its latest shipment, which holds the shipped units that no earlier one does. */
    shippedAt: instant(),
    tracking: jsonb().$type<Tracking>(),
    earlierShipments: jsonb().$type<LineShipment[]>().notNull().default([]),
  },
  (table) => [
    uniqueIndex().on(table.orderId, table.position),
    index().on(table.sellerId, table.orderId).where(sql`${table.sellerId} is not null`),
    check("order_lines_taken", sql`${table.takenQuantity} between 0 and ${table.quantity}`),
  ],
);

export const payments = pgTable(
  "payments",
  {
    id: text().primaryKey(),
    orderId: orderId(),
    /** The caller's own id for this payment: a repeat records nothing. */
    eventId: text().notNull(),
    provider: text().$type<PaymentProvider>().notNull(),
    /** The provider's id for it. */
    reference: text(),
    amountMinor: minor().notNull(),
    at: instant().notNull(),
  },
  (table) => [uniqueIndex().on(table.orderId, table.eventId), index().on(table.reference)],
);

export const refunds = pgTable(
  "refunds",
  {
    id: text().primaryKey(),
    orderId: orderId(),
    /** The payment that it goes back through. */
    paymentId: text().references(() => payments.id, { onDelete: "cascade" }),
    /** The buyer's consent, and where they gave it. Null for a refund that they did not ask for. */
    actionId: text().unique(),
    conversationId: text().references(() => conversations.id, { onDelete: "set null" }),
    /** Staff's own id for a refund without a request: a repeat refunds nothing. */
    eventId: text(),
    status: text().$type<RefundStatus>().notNull(),
    statusAt: instant().notNull(),
    cause: text().$type<RefundCause>().notNull().default("claim"),
    /** Empty for a plain amount. */
    lines: jsonb().$type<RefundLine[]>().notNull(),
    requestedMinor: minor().notNull(),
    /** Less than `requestedMinor` once staff have reduced it. */
    amountMinor: minor().notNull(),
    reason: text().notNull(),
    reasonKind: text().$type<ReturnReason>(),
    /** From staff to the buyer, with the decision. */
    note: text(),
    /** The provider's id for it. */
    reference: text(),
    requestedAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.orderId, table.eventId),
    index().on(table.status, table.requestedAt, table.id),
    index().on(table.paymentId),
    index().on(table.conversationId),
    index().on(table.reference),
    check("refunds_amount", sql`${table.amountMinor} between 1 and ${table.requestedMinor}`),
  ],
);

/** Units that go back, and what is sent in their place. The order's lines stay as they were bought. */
export const exchanges = pgTable(
  "exchanges",
  {
    id: text().primaryKey(),
    orderId: orderId(),
    /** The buyer's consent, and where they gave it. Null for one that staff made, which has their `eventId`. */
    actionId: text().unique(),
    conversationId: text().references(() => conversations.id, { onDelete: "set null" }),
    eventId: text(),
    status: text().$type<ExchangeStatus>().notNull(),
    statusAt: instant().notNull(),
    lines: jsonb().$type<ExchangeLine[]>().notNull(),
    differenceMinor: minor().notNull(),
    /** Set just while the replacement is kept out of stock and has not been sent. */
    heldUntil: instant(),
    /** False where staff let the buyer keep the goods. */
    sendBack: boolean().notNull().default(true),
    reason: text().notNull(),
    reasonKind: text().$type<ReturnReason>(),
    /** From staff to the buyer, with the decision. */
    note: text(),
    tracking: jsonb().$type<Tracking>(),
    requestedAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.orderId, table.eventId),
    index().on(table.status, table.requestedAt, table.id),
    index().on(table.conversationId),
    index().on(table.heldUntil).where(sql`${table.heldUntil} is not null`),
  ],
);

/** A write to a connected store's order, from the consent or approval behind it until the store shows it. */
export const storeChanges = pgTable(
  "store_changes",
  {
    /** Also the key by which the store's order shows whether it was made. */
    id: text().primaryKey(),
    orderId: orderId(),
    /** The buyer's consent, which waits for it, and where they gave it. */
    actionId: text().unique(),
    conversationId: text().references(() => conversations.id, { onDelete: "set null" }),
    refundId: text().references(() => refunds.id, { onDelete: "cascade" }),
    change: jsonb().$type<StoreChange>().notNull(),
    /** What must still hold of the live order just before the write. */
    bound: jsonb().$type<BoundOrder>().notNull(),
    /** What it does, for staff. It holds nothing personal. */
    summary: text().notNull(),
    status: text().$type<StoreChangeStatus>().notNull(),
    statusAt: instant().notNull(),
    /** When the latest attempt to write it began. While this is null, nothing can have reached the store. */
    writtenAt: instant(),
    /** The store has said yes, so it is never sent again. */
    accepted: boolean().notNull().default(false),
    /** Once failed: the bound facts that had changed, if that was why. */
    changed: jsonb().$type<(keyof BoundOrder)[]>().notNull().default([]),
    /** Why the store refused it, which keeps it from being sent again, or staff's words to the buyer on declining it. */
    note: text(),
    requestedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.status, table.requestedAt),
    index().on(table.conversationId),
    index().on(table.refundId),
  ],
);

/** The timeline. */
export const orderEvents = pgTable(
  "order_events",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    orderId: orderId(),
    kind: text().$type<OrderEventKind>().notNull(),
    by: jsonb().$type<OrderAuthor>().notNull(),
    detail: jsonb().$type<OrderEventDetail>().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.orderId, table.id)],
);
