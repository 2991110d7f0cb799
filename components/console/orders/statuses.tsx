import { OctagonX } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { OrderListItem } from "@/lib/core/contracts/orders";
import { listOf } from "@/lib/core/text";
import {
  isOwing,
  ORDER_STATUS_LABELS,
  type OrderStatus,
  PAYMENT_STATUS_LABELS,
  type PaymentStatus,
  SHIPPING_STOPS,
  type ShippingStop,
} from "@/lib/core/vocabulary/orders";

const ORDER_TONES: Record<OrderStatus, Tone> = {
  needs_review: "warning",
  placed: "info",
  partly_shipped: "info",
  shipped: "accent",
  delivered: "success",
  cancelled: "neutral",
};

const PAYMENT_TONES: Record<PaymentStatus, Tone> = {
  unpaid: "warning",
  partly_paid: "warning",
  paid: "success",
  partly_refunded: "neutral",
  refunded: "neutral",
};

export function OrderStatusBadge({ status }: { status: OrderStatus }): ReactNode {
  return <Status tone={ORDER_TONES[status]}>{ORDER_STATUS_LABELS[status]}</Status>;
}

export function PaymentBadge({ order: { status, paymentStatus, paymentMethod } }: { order: OrderListItem }): ReactNode {
  const onDelivery = paymentMethod === "on_delivery" && status !== "delivered";
  if (isOwing({ paymentStatus }) && status === "cancelled")
    return <Badge>{PAYMENT_STATUS_LABELS[paymentStatus]}</Badge>;
  if (isOwing({ paymentStatus }) && onDelivery)
    return <Badge>{paymentStatus === "unpaid" ? "Due on delivery" : "Rest due on delivery"}</Badge>;
  return <Badge tone={PAYMENT_TONES[paymentStatus]}>{PAYMENT_STATUS_LABELS[paymentStatus]}</Badge>;
}

export function DoNotShipBadge({ stops }: { stops: ShippingStop[] }): ReactNode {
  return (
    stops.length > 0 && (
      <Badge tone="danger" icon={OctagonX}>
        Do not ship
      </Badge>
    )
  );
}

export function DoNotShipNotice({ stops }: { stops: ShippingStop[] }): ReactNode {
  const why = listOf(stops.map((stop) => SHIPPING_STOPS[stop]));
  return stops.length > 0 && <Notice tone="danger" title={`Do not ship: ${why}`} />;
}
