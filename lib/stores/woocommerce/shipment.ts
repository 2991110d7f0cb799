import { z } from "zod";
import { truncate } from "@/lib/core/text";
import { type Tracking, trackingSchema } from "@/lib/core/vocabulary/orders";
import { listField, nameField } from "./fields";
import { metaOf, type OrderRecord } from "./order-record";

/** Only `completed` is WooCommerce's own. Tracking plug-ins add the others. */
const SHIPPED = ["completed", "shipped", "delivered", "partial-shipped"];

/** As the Shipment Tracking extension keeps them, and the plug-ins that follow it. */
const parcelsSchema = listField(
  z.object({
    tracking_provider: nameField,
    custom_tracking_provider: nameField,
    tracking_number: z.union([z.string(), z.number()]).transform(String),
    custom_tracking_link: trackingSchema.shape.url.catch(undefined),
    date_shipped: z.coerce
      .number()
      .positive()
      .max(2 ** 32)
      .nullable()
      .catch(null),
  }),
);

/** WooCommerce does not say which lines a parcel holds, so an order ships as a whole, under its latest tracking. */
export function shipmentOf(order: OrderRecord): { shippedAt: Date; tracking: Tracking } | null {
  const parcel = parcelsSchema.parse(metaOf(order, "_wc_shipment_tracking_items")).at(-1);
  const completedAt = order.status === "refunded" || SHIPPED.includes(order.status) ? order.date_completed_gmt : null;
  if (order.status === "cancelled" || !(parcel || completedAt || SHIPPED.includes(order.status))) return null;
  const carrier = parcel?.custom_tracking_provider || parcel?.tracking_provider;
  const parcelAt = parcel?.date_shipped ? new Date(parcel.date_shipped * 1000) : null;
  return {
    shippedAt: completedAt ?? parcelAt ?? order.date_modified_gmt ?? order.date_created_gmt,
    tracking: {
      ...(carrier && { carrier: truncate(carrier, 60) }),
      ...(parcel?.tracking_number && { number: truncate(parcel.tracking_number.trim(), 100) }),
      ...(parcel?.custom_tracking_link && { url: parcel.custom_tracking_link }),
    },
  };
}
