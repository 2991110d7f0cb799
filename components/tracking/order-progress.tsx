import { clsx } from "clsx";
import type { ReactNode } from "react";
import { ageOf, type OrderView } from "@/lib/core/vocabulary/order-view";

/** Nothing is shown for a cancelled order, which is on its way nowhere. */
export function OrderProgress({ order }: { order: OrderView }): ReactNode {
  const { status, statusAt, placedAt, parcels } = order;
  if (status === "cancelled") return null;
  const shipped = status === "shipped" || status === "partly_shipped";
  const steps = [
    { label: "Ordered", done: true, at: placedAt },
    {
      label: status === "partly_shipped" ? "Partly shipped" : "Shipped",
      done: shipped || status === "delivered",
      at: shipped ? statusAt : parcels.at(-1)?.shippedAt,
    },
    { label: "Delivered", done: status === "delivered", at: statusAt },
  ];
  return (
    <ol aria-label="Progress" className="grid grid-cols-3 gap-1.5">
      {steps.map(({ label, done, at }) => (
        <li key={label} className="text-sm">
          <span aria-hidden className={clsx("mb-2 block h-1.5 rounded-full", done ? "bg-accent" : "bg-line")} />
          <p className={done ? "font-medium" : "text-muted"}>{label}</p>
          <p className="text-muted text-xs">{done ? at && ageOf(at, order) : "Not yet"}</p>
        </li>
      ))}
    </ol>
  );
}
