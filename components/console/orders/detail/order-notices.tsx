"use client";

import type { ReactNode } from "react";
import { DoNotShipNotice } from "@/components/console/orders/statuses";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { OfferProps, OrderTask } from "./order-tasks";

export function OrderNotices({ order, onTask }: OfferProps): ReactNode {
  const { status, cancelRequestedAt, requestedAddress } = order;
  const answers = (confirm: OrderTask): ReactNode => (
    <div className="mt-2 flex gap-2">
      <Button size="sm" onClick={() => onTask(confirm)}>
        Confirm
      </Button>
      <Button size="sm" onClick={() => onTask("decline")}>
        Decline
      </Button>
    </div>
  );
  return (
    <>
      <DoNotShipNotice stops={order.doNotShip} />
      {status === "needs_review" && (
        <Notice tone="warning" title="Waiting to be accepted">
          The buyer has not proven their email, and is past the limit on unpaid orders. No stock is taken until you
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
      {status === "cancelled" && order.paymentOpen && (
        <Notice title="Its stock is still taken">
          It goes back as soon as Stripe confirms that the order can no longer be paid.
        </Notice>
      )}
    </>
  );
}
