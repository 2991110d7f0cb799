import { shopLabel } from "@/lib/core/messages/labels";
import { type OrderView, paymentLabelOf } from "@/lib/core/vocabulary/order-view";
import { ORDER_STATUS_LABELS } from "@/lib/core/vocabulary/orders";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { t } from "@/lib/features/tracking/messages";

export function orderCard(order: OrderView): Surface {
  const { number, status, totalMinor, currency } = order;
  return {
    kind: "order",
    ...{ number, status, totalMinor, currency },
    statusLabel: ORDER_STATUS_LABELS[status],
    paymentLabel: paymentLabelOf(order),
    lines: order.lines.map(({ title, quantity, amountMinor }) => ({ title, quantity, amountMinor })),
  };
}

/** Where to pay, and where each parcel can be followed. */
export function orderLinks({ howToPay, parcels }: OrderView): Surface[] {
  const pay: Surface[] =
    howToPay && "url" in howToPay ? [{ kind: "link", label: t("button.payNow"), url: howToPay.url }] : [];
  const follow = parcels.flatMap(({ tracking: { url, carrier } }, index): Surface[] => {
    const label = t("button.trackParcel", {
      parcels: parcels.length,
      place: index + 1,
      hasCarrier: Boolean(carrier),
      carrier,
    });
    return url ? [{ kind: "link", label, url }] : [];
  });
  return [...pay, ...follow];
}

export function howToTransfer({ howToPay, number }: OrderView): string {
  if (!howToPay || "url" in howToPay) return "";
  return [t("transfer.ask"), shopLabel(howToPay.instructions), t("transfer.reference", { number })]
    .filter(Boolean)
    .join("\n");
}
