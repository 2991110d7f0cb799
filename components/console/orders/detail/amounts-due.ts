import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { isOwing, isStanding } from "@/lib/core/vocabulary/orders";

/** What has been paid, less what goes back because it was not owed. */
function paidTowardsMinor({ paidMinor, refunds }: OrderDetail): number {
  const notOwed = refunds.filter((refund) => refund.cause !== "claim" && isStanding(refund));
  return notOwed.reduce((left, { amountMinor }) => left - amountMinor, paidMinor);
}

/** Nothing is due on a cancelled order, so a payment for one is of what had been asked for. */
export function toRecordMinor(order: OrderDetail): number {
  const { status, totalMinor, exchangeMinor, dueMinor } = order;
  return status === "cancelled" ? totalMinor + exchangeMinor - paidTowardsMinor(order) : dueMinor;
}

/** What a parcel's courier collects. Whatever has been paid counts towards the first parcels. */
export function toCollectMinor(order: OrderDetail, parcel: OrderDetail["parcels"][number]): number {
  if (order.paymentMethod !== "on_delivery" || !isOwing(order) || parcel.refused) return 0;
  const earlier = order.parcels.filter(({ number, refused }) => number < parcel.number && !refused);
  const creditMinor = earlier.reduce((left, { dueMinor }) => left - dueMinor, paidTowardsMinor(order));
  return Math.max(0, parcel.dueMinor - Math.max(0, creditMinor));
}
