import type { Order } from "@/lib/commerce/orders/order";
import { unclaimedOf } from "@/lib/commerce/orders/refunds/amounts";
import { paymentSetting } from "@/lib/core/settings/orders";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

function parcelsOf({ lines }: Order): OrderView["parcels"] {
  const parcels = new Map<string, OrderView["parcels"][number]>();
  for (const { shippedAt, tracking, title } of lines) {
    if (!shippedAt) continue;
    const parcel = { shippedAt: shippedAt.toISOString(), tracking: tracking ?? {} };
    const key = JSON.stringify(parcel);
    parcels.set(key, { ...parcel, titles: [...(parcels.get(key)?.titles ?? []), title] });
  }
  return [...parcels.values()].sort((a, b) => a.shippedAt.localeCompare(b.shippedAt));
}

async function howToPay(ctx: Ctx, order: Order): Promise<OrderView["howToPay"]> {
  if (order.paymentStatus !== "unpaid" || order.status === "cancelled" || order.status === "needs_review") return null;
  if (order.paymentUrl) return { url: order.paymentUrl, by: order.payBy?.toISOString() ?? null };
  if (order.paymentMethod !== "transfer") return null;
  return { instructions: (await readSetting(ctx, paymentSetting)).transferInstructions };
}

/** Names each field that a buyer may see, so that a new column is private until it is added here. */
export async function viewOrder(ctx: Ctx, order: Order): Promise<OrderView> {
  const { id, number, status, cancelReason, paymentStatus, paymentMethod, shippingMethod, shippingEstimate } = order;
  const { currency, subtotalMinor, discountCode, discountMinor, shippingMinor, totalMinor } = order;
  const { taxLabel, taxIncluded, taxMinor } = order;
  return {
    ...{ id, number, status, cancelReason, paymentStatus, paymentMethod, shippingMethod, shippingEstimate },
    ...{ currency, subtotalMinor, discountCode, discountMinor, shippingMinor, totalMinor },
    ...{ taxLabel, taxIncluded, taxMinor },
    statusAt: order.statusAt.toISOString(),
    paymentStatusAt: order.paymentStatusAt.toISOString(),
    howToPay: await howToPay(ctx, order),
    placedAt: order.placedAt.toISOString(),
    reportedAt: order.source === "external" ? order.updatedAt.toISOString() : null,
    standInTimes: order.standInTimes,
    awaiting: [
      ...(order.cancelRequestedAt ? (["cancellation"] as const) : []),
      ...(order.requestedAddress ? (["address"] as const) : []),
    ],
    lines: order.lines.map((line) => ({
      id: line.id,
      title: line.title,
      quantity: line.quantity,
      amountMinor: line.quantity * line.unitMinor,
      refundableQuantity: unclaimedOf(order, line).quantity,
    })),
    parcels: parcelsOf(order),
    refunds: order.refunds.map(({ id, status, statusAt, amountMinor, requestedMinor, note }) => ({
      ...{ id, status, amountMinor, requestedMinor },
      message: note,
      statusAt: statusAt.toISOString(),
    })),
    readAt: ctx.now().toISOString(),
  };
}
