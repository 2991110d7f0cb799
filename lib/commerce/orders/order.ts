import type { exchanges, orderLines, orders, refunds, storeChanges } from "@/drizzle/schema/orders";
import { t } from "@/lib/core/messages/refusals";
import { type Refusal, refuse } from "@/lib/core/result";
import { canMove } from "@/lib/core/vocabulary/order-status";
import {
  type LineUnits,
  type OrderAuthor,
  type OrderEventDetail,
  type OrderEventKind,
  unitsToShip,
} from "@/lib/core/vocabulary/orders";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { OPEN_STORE_CHANGES } from "@/lib/core/vocabulary/store-changes";

export type OrderRow = typeof orders.$inferSelect;
export type OrderLine = typeof orderLines.$inferSelect;
export type Refund = typeof refunds.$inferSelect;
export type Exchange = typeof exchanges.$inferSelect;
export type StoreChangeRow = typeof storeChanges.$inferSelect;
export type Order = OrderRow & {
  lines: OrderLine[];
  refunds: Refund[];
  exchanges: Exchange[];
  storeChanges: StoreChangeRow[];
};

export type StaffAuthor = Staff & { type: "staff" };
export type BuyerAuthor = Extract<OrderAuthor, { type: "buyer" }>;
export type Author = Exclude<OrderAuthor, { type: "staff" }> | StaffAuthor;

/** One entry of the timeline, with the order as it stands after it. */
export type OrderChange = { entryId: number; kind: OrderEventKind; by: Author; detail: OrderEventDetail; order: Order };

export const SYSTEM: Author = { type: "system" };

export const EXTERNAL: Author = { type: "external" };

export function byStaff(staff: Staff): StaffAuthor {
  return { ...staff, type: "staff" };
}

export const NO_SUCH_ORDER = refuse("not_found", "order_not_found", "There is no such order.");

/** Null while nothing of the order has left the shop and it still stands. */
export function whyTooLate({ number, status }: OrderRow): Refusal<"order_cancelled" | "order_shipped"> | null {
  if (status === "cancelled") return refuse("conflict", "order_cancelled", t("refusal.order_cancelled", { number }));
  if (canMove({ status }, "cancel")) return null;

  return refuse("conflict", "order_shipped", t("refusal.order_shipped", { number, status }));
}

/** The part of the total that belongs to no line: shipping, with its tax. */
export function beyondLinesMinor({ totalMinor, lines }: Order): number {
  return lines.reduce((left, line) => left - line.totalMinor, totalMinor);
}

/** Those that are under way or done, so that their units are spoken for. */
export function standingExchanges({ exchanges }: Order): Exchange[] {
  return exchanges.filter(({ status }) => status !== "rejected");
}

/** The lines that still have something to send. */
export function linesToShip({ lines }: Order): OrderLine[] {
  return lines.filter((line) => unitsToShip(line) > 0);
}

/** The named lines, in the order's own sequence. Null if none is named, or one is unknown, repeated or over `most`. */
export function pickUnits(
  { lines }: Order,
  units: LineUnits[],
  most: (line: OrderLine) => number,
): { line: OrderLine; quantity: number }[] | null {
  const picked = lines.flatMap((line) => {
    const quantity = units.find(({ lineId }) => lineId === line.id)?.quantity ?? 0;
    return quantity > 0 && quantity <= most(line) ? [{ line, quantity }] : [];
  });
  return picked.length > 0 && picked.length === units.length ? picked : null;
}

/** Its changes that a connected store does not show yet, and that may still be made. */
export function openStoreChanges({ storeChanges }: Order): StoreChangeRow[] {
  return storeChanges.filter(({ status }) => OPEN_STORE_CHANGES.includes(status));
}

/** An order from another system gets a buyer only by its email, for a request about their data. */
export function isErased({ buyerId, email }: OrderRow): boolean {
  return buyerId !== null && email === null;
}

/** As `standingExchanges`, for those that a connected store keeps. */
export function standingStoreExchanges({ storeChanges }: Order): (StoreChangeRow & { change: { type: "exchange" } })[] {
  return storeChanges.flatMap(({ change, ...row }) =>
    change.type === "exchange" && row.status !== "failed" && row.status !== "declined" ? { ...row, change } : [],
  );
}
