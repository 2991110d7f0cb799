import type { Instant } from "@/lib/core/json";
import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { perLocale } from "@/lib/core/languages/speech";
import { shopLabel } from "@/lib/core/messages/labels";
import { trackingText as t } from "@/lib/core/messages/words";
import {
  type CancelReason,
  isOwing,
  type OrderStatus,
  PAYMENT_STATUS_LABELS,
  type PaymentMethod,
  type PaymentStatus,
  type RefundStatus,
  type Tracking,
} from "./orders";
import type { OrderAmounts } from "./quotes";
import type { ExchangeStatus } from "./returns";
import type { StoreChangeStatus } from "./store-changes";

/** An order as its buyer may read it, in the chat or behind a link. It holds no name, address or email. */
export type OrderView = OrderAmounts & {
  id: string;
  number: string;
  status: OrderStatus;
  statusAt: Instant;
  cancelReason: CancelReason | null;
  paymentStatus: PaymentStatus;
  paymentStatusAt: Instant;
  paymentMethod: PaymentMethod | null;
  /** While it waits for an online payment or a transfer. */
  howToPay: { url: string; by: Instant | null } | { instructions: string } | null;
  shippingEstimate: string | null;
  placedAt: Instant;
  /** For an order from another system, when that last spoke of it. Null if it has just been read. */
  reportedAt: Instant | null;
  /** Those of its times that say only when something was reported, and not when it happened. */
  standInTimes: Instant[];
  /** Asked of an external system, and not yet confirmed. */
  awaiting: ("cancellation" | "address" | "edit")[];
  lines: { id: string; title: string; quantity: number; amountMinor: number; refundableQuantity: number }[];
  /** The oldest first. */
  parcels: { shippedAt: Instant; titles: string[]; tracking: Tracking; refused?: true }[];
  /** What is not owed after all, since a parcel was refused. Absent while that is nothing. */
  waivedMinor?: number;
  refunds: {
    id: string;
    status: Exclude<RefundStatus, "withdrawn">;
    statusAt: Instant;
    amountMinor: number;
    requestedMinor: number;
    /** From staff, with their decision. The page behind a link leaves it out. */
    message: string | null;
    /** Of its goods, some are still to be sent back. */
    sendBack?: true;
  }[];
  /** Each of the rest is absent while there is nothing to tell. */
  exchanges?: {
    id: string;
    status: ExchangeStatus;
    statusAt: Instant;
    lines: { quantity: number; from: string; to: string }[];
    differenceMinor: number;
    heldUntil: Instant | null;
    sendBack: boolean;
    tracking: Tracking;
    message: string | null;
  }[];
  /** It lives in a connected store, which keeps its exchanges too. */
  atStore?: { exchanges: { status: StoreChangeStatus; statusAt: Instant }[] };
  /** Its store takes edits from the chat. An exchange that it cannot take goes to staff. */
  amendable?: true;
  /** What is left to pay of an order that is partly paid. */
  dueMinor?: number;
  /** The page for that has lapsed. */
  needsNewPage?: true;
  /** The shop's instructions and address, while something is to be sent back. */
  howToReturn?: { instructions: string; returnAddress: string };
  /** When it was read: ages are counted to here. */
  readAt: Instant;
};

/** It stands, and nothing of it has left the shop. */
export function isUnshipped({ status }: { status: OrderStatus }): boolean {
  return status === "placed" || status === "needs_review";
}

type Payable = Pick<OrderView, "status" | "paymentStatus" | "paymentMethod">;

/** A courier hands a parcel over only against its cash, which may reach the shop's records days later. */
export function isCashWithCourier({ status, paymentStatus, paymentMethod }: Payable): boolean {
  return status === "delivered" && isOwing({ paymentStatus }) && paymentMethod === "on_delivery";
}

/** The buyer has parted with money, and so can ask for it back. */
export function buyerHasPaid(order: Payable): boolean {
  return order.paymentStatus !== "unpaid" || isCashWithCourier(order);
}

const UNPAID = lazyFields<Record<PaymentMethod, string>>({
  online: () => t("unpaid.online"),
  on_delivery: () => t("unpaid.on_delivery"),
  transfer: () => t("unpaid.transfer"),
});

export function paymentLabelOf({ status, paymentStatus, paymentMethod }: OrderView): string {
  const due = paymentStatus === "unpaid" && status !== "cancelled" && status !== "needs_review";
  return due && paymentMethod ? UNPAID[paymentMethod] : PAYMENT_STATUS_LABELS[paymentStatus];
}

const relative = perLocale((locale) => new Intl.RelativeTimeFormat(locale, { numeric: "always" }));
const UNITS_MS = { year: 365 * 86_400_000, month: 30 * 86_400_000, day: 86_400_000, hour: 3_600_000, minute: 60_000 };

/** "3 days ago", "just now", or "as of 3 days ago" for what may have happened earlier. */
export function ageOf(at: Instant, { readAt, standInTimes }: Pick<OrderView, "readAt" | "standInTimes">): string {
  const ms = Date.parse(readAt) - Date.parse(at);
  const [unit, size] = Object.entries(UNITS_MS).find(([, each]) => ms >= each) ?? [];
  const age = size ? relative().format(-Math.floor(ms / size), unit as keyof typeof UNITS_MS) : t("age.now");
  return standInTimes.includes(at) ? t("age.reported", { age }) : age;
}

/** What the buyer is asked to pay now. */
export function amountToPay({ dueMinor, totalMinor, waivedMinor = 0 }: OrderView): number {
  return dueMinor ?? totalMinor - waivedMinor;
}

/** The shop's own words on sending goods back. Empty if it has written none. */
export function returnDirections({ howToReturn }: OrderView): string {
  const { instructions, returnAddress } = howToReturn ?? {};
  return [
    instructions && shopLabel(instructions),
    returnAddress && t("returns.sendTo", { address: shopLabel(returnAddress) }),
  ]
    .filter(Boolean)
    .join("\n");
}

export function swapsOf({ lines }: NonNullable<OrderView["exchanges"]>[number]): string[] {
  return lines.map(({ quantity, from, to }) => t("exchange.swap", { quantity, from, to, isSame: from === to }));
}
