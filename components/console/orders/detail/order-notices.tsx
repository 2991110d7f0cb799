"use client";

import type { ReactNode } from "react";
import { DoNotShipNotice } from "@/components/console/orders/statuses";
import { itemsInWords } from "@/components/console/refunds/promised-refunds";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { formatMoney } from "@/lib/core/money";
import { type OfferProps, ORDER_TASKS, type OrderTask, tasksFor } from "./order-tasks";

export function OrderNotices({ order, onTask }: OfferProps): ReactNode {
  const { status, cancelRequestedAt, requestedAddress } = order;
  const unrefunded = order.lines
    .map(({ title, returnedUnrefundedQuantity: quantity }) => ({ title, quantity }))
    .filter(({ quantity }) => quantity > 0);
  const answers = (confirm: OrderTask): ReactNode => (
    <div className="mt-2 flex gap-2">
      {tasksFor(order).includes(confirm) && (
        <Button size="sm" onClick={() => onTask(confirm)}>
          Confirm
        </Button>
      )}
      <Button size="sm" onClick={() => onTask("decline")}>
        Decline
      </Button>
    </div>
  );
  return (
    <>
      <DoNotShipNotice stops={order.doNotShip} />
      {order.paymentStatus === "partly_paid" && order.dueMinor > 0 && (
        <Notice title={`${formatMoney(order.dueMinor, order.currency)} is left to pay`}>
          An edit or an exchange has raised what the order costs since it was paid.
        </Notice>
      )}
      {status === "needs_review" && (
        <Notice tone="warning" title="Waiting to be accepted">
          It is past the caps on unpaid orders for its buyer, email, address or network. No stock is taken until you
          accept it.
        </Notice>
      )}
      {cancelRequestedAt && (
        <Notice tone="warning" title="The buyer asks to cancel this order">
          Asked <RelativeTime at={cancelRequestedAt} />. Cancel it in its own system before you confirm here.
          {answers("cancel")}
        </Notice>
      )}
      {requestedAddress && (
        <Notice tone="warning" title="The buyer asks for a new address">
          {formatAddress(requestedAddress)}. Change it in its own system before you confirm here.
          {answers("address")}
        </Notice>
      )}
      {unrefunded.length > 0 && ORDER_TASKS.refund.when(order) && (
        <Notice title={`Returned and not refunded: ${itemsInWords(unrefunded)}`}>
          <Button size="sm" className="mt-2" onClick={() => onTask("refund")}>
            Refund what came back
          </Button>
        </Notice>
      )}
      {status === "cancelled" && order.paymentOpen && (
        <Notice title="Its stock is still taken">
          It goes back as soon as Stripe confirms that the order can no longer be paid.
        </Notice>
      )}
    </>
  );
}
