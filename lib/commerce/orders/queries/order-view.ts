import {
  type Exchange,
  type Order,
  openStoreChanges,
  type Refund,
  standingStoreExchanges,
} from "@/lib/commerce/orders/order";
import { type Parcel, parcelsOf } from "@/lib/commerce/orders/parcels";
import { dueMinor, unclaimedOf, unitsBackForRefund, unitsRefunded } from "@/lib/commerce/orders/refunds/amounts";
import { shippingInWords } from "@/lib/commerce/quotes/queries";
import { TIMES } from "@/lib/core/limits";
import { paymentSetting, returnsSetting } from "@/lib/core/settings/orders";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { isOwing } from "@/lib/core/vocabulary/orders";
import type { StoreChange } from "@/lib/core/vocabulary/store-changes";
import { storeCan } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

function viewParcel({ shippedAt, tracking, contents, refused }: Parcel): OrderView["parcels"][number] {
  const titles = contents.map(({ line, quantity }) =>
    quantity < line.quantity ? `${quantity} × ${line.title}` : line.title,
  );
  return { shippedAt, tracking, titles, ...(refused && { refused }) };
}

async function howToPay(ctx: Ctx, order: Order): Promise<OrderView["howToPay"]> {
  if (!isOwing(order) || order.status === "cancelled" || order.status === "needs_review") return null;
  if (order.paymentUrl) return { url: order.paymentUrl, by: order.payBy?.toISOString() ?? null };
  if (order.paymentMethod !== "transfer") return null;
  return { instructions: (await readSetting(ctx, paymentSetting)).transferInstructions };
}

/** Whether it is for goods that the buyer has, offered to send back, and has not sent yet. */
function awaitsGoods(order: Order, { status, actionId, reasonKind, lines }: Refund): boolean {
  if ((status !== "approved" && status !== "refunded") || actionId === null || reasonKind === "late") return false;
  return order.lines.some((line) => {
    const sentAndRefunded = Math.min(
      line.shippedQuantity,
      unitsRefunded(order, line, "approved", "refunded") - line.droppedQuantity,
    );
    return lines.some(({ lineId }) => lineId === line.id) && unitsBackForRefund(order, line) < sentAndRefunded;
  });
}

export function viewExchange(order: Order, exchange: Exchange): NonNullable<OrderView["exchanges"]>[number] {
  const { id, status, differenceMinor, sendBack, note: message } = exchange;
  return {
    ...{ id, status, differenceMinor, sendBack, message },
    statusAt: exchange.statusAt.toISOString(),
    heldUntil: exchange.heldUntil?.toISOString() ?? null,
    tracking: exchange.tracking ?? {},
    lines: exchange.lines.map(({ lineId, quantity, title: to }) => ({
      ...{ quantity, to },
      from: order.lines.find((line) => line.id === lineId)?.title ?? to,
    })),
  };
}

async function howToReturn(ctx: Ctx, order: Order): Promise<Pick<OrderView, "howToReturn">> {
  const isAwaited =
    exchangesAtStore(order).some(({ status }) => status === "done") ||
    order.refunds.some((refund) => awaitsGoods(order, refund)) ||
    order.exchanges.some(({ status, sendBack }) => status === "approved" && sendBack);
  if (!isAwaited) return {};
  const { instructions, returnAddress } = await readSetting(ctx, returnsSetting);
  return instructions || returnAddress ? { howToReturn: { instructions, returnAddress } } : {};
}

const AWAITED: Partial<Record<StoreChange["type"], OrderView["awaiting"][number]>> = {
  cancel: "cancellation",
  readdress: "address",
  edit: "edit",
};

function isCurrent(ctx: Ctx, order: Order): boolean {
  const isFresh = ctx.now().getTime() - order.updatedAt.getTime() <= TIMES.storeCopyFreshMs;
  return storeCan(order, "read_live") || (storeCan(order, "connected") && isFresh);
}

function exchangesAtStore(order: Order): NonNullable<OrderView["atStore"]>["exchanges"] {
  return standingStoreExchanges(order).map(({ status, statusAt }) => ({ status, statusAt: statusAt.toISOString() }));
}

/** Names each field that a buyer may see, so that a new column is private until it is added here. */
export async function viewOrder(ctx: Ctx, order: Order): Promise<OrderView> {
  const { id, number, status, cancelReason, paymentStatus, paymentMethod, shippingMethod, shippingEstimate } = order;
  const { currency, subtotalMinor, discountCode, discountMinor, shippingMinor, totalMinor } = order;
  const { taxLabel, taxIncluded, taxMinor } = order;
  return {
    ...{ id, number, status, cancelReason, paymentStatus, paymentMethod, shippingEstimate },
    shippingMethod: shippingMethod && shippingInWords(shippingMethod),
    ...{ currency, subtotalMinor, discountCode, discountMinor, shippingMinor, totalMinor },
    ...{ taxLabel, taxIncluded, taxMinor },
    statusAt: order.statusAt.toISOString(),
    paymentStatusAt: order.paymentStatusAt.toISOString(),
    howToPay: await howToPay(ctx, order),
    placedAt: order.placedAt.toISOString(),
    reportedAt: isCurrent(ctx, order) ? null : order.updatedAt.toISOString(),
    standInTimes: order.standInTimes,
    awaiting: [
      ...(order.cancelRequestedAt ? (["cancellation"] as const) : []),
      ...(order.requestedAddress ? (["address"] as const) : []),
      ...openStoreChanges(order).flatMap(({ change }) => AWAITED[change.type] ?? []),
    ],
    lines: order.lines.map((line) => ({
      id: line.id,
      title: line.title,
      quantity: line.quantity,
      amountMinor: line.quantity * line.unitMinor,
      refundableQuantity: unclaimedOf(order, line).quantity,
    })),
    parcels: parcelsOf(order).map(viewParcel),
    ...(order.waivedMinor > 0 && { waivedMinor: order.waivedMinor }),
    refunds: order.refunds.flatMap((refund) => {
      const { id, status, statusAt, amountMinor, requestedMinor, note: message } = refund;
      if (status === "withdrawn") return [];
      return {
        ...{ id, status, amountMinor, requestedMinor, message },
        statusAt: statusAt.toISOString(),
        ...(awaitsGoods(order, refund) && { sendBack: true as const }),
      };
    }),
    ...(order.exchanges.length > 0 && { exchanges: order.exchanges.map((each) => viewExchange(order, each)) }),
    ...(paymentStatus === "partly_paid" &&
      status !== "cancelled" && {
        dueMinor: dueMinor(order),
        ...(paymentMethod === "online" && !order.paymentOpen && { needsNewPage: true as const }),
      }),
    ...(storeCan(order, "edit") && { amendable: true as const }),
    ...(storeCan(order, "connected") && { atStore: { exchanges: exchangesAtStore(order) } }),
    ...(await howToReturn(ctx, order)),
    readAt: ctx.now().toISOString(),
  };
}
