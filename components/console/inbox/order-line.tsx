import Link from "next/link";
import type { ReactNode } from "react";
import { StoreLink } from "@/components/console/orders/store-link";
import { Money } from "@/components/ui/money";
import type { CaseContext } from "@/lib/core/contracts/case-detail";
import { ORDER_STATUS_LABELS, PAYMENT_STATUS_LABELS } from "@/lib/core/vocabulary/orders";

/** `children` is what can be done with the order. */
export function OrderLine({
  order,
  children,
}: {
  order: CaseContext["orders"][number];
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-center gap-2 py-1">
      <div className="min-w-0 flex-1">
        <Link href={`/console/orders/${order.id}`} prefetch={false} className="link">
          Order {order.number}
        </Link>{" "}
        <Money minor={order.totalMinor} currency={order.currency} className="ml-1" />
        <p className="text-faint text-xs">
          {ORDER_STATUS_LABELS[order.status]} · {PAYMENT_STATUS_LABELS[order.paymentStatus]}
        </p>
        <StoreLink url={order.adminUrl} number={order.number} />
      </div>
      {children}
    </li>
  );
}
