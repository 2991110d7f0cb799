"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { orderPath } from "@/components/console/orders/order-links";
import { useStaff } from "@/components/console/shell/staff-context";
import { Badge, Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Money } from "@/components/ui/money";
import { RelativeTime } from "@/components/ui/relative-time";
import type { RefundItem } from "@/lib/core/contracts/refunds";
import { formatMoney } from "@/lib/core/money";
import { ORDER_STATUS_LABELS, REFUND_STATUS_LABELS, type RefundStatus } from "@/lib/core/vocabulary/orders";
import { ApproveDialog, PaidBackDialog, RejectDialog } from "./decision-dialogs";
import { itemsInWords } from "./promised-refunds";
import { RequestPhotos } from "./request-photos";

const TONES: Record<RefundStatus, Tone> = {
  requested: "warning",
  approved: "info",
  refunded: "success",
  rejected: "neutral",
  failed: "danger",
  withdrawn: "neutral",
};
const DIALOGS = { approve: ApproveDialog, reject: RejectDialog, paidBack: PaidBackDialog };
type Decision = keyof typeof DIALOGS;

function Decisions({ refund, onDecide }: { refund: RefundItem; onDecide: (decision: Decision) => void }): ReactNode {
  const beyondRole = useStaff().role !== "admin" && refund.requestedMinor > refund.agentMayMinor;
  if (refund.status === "approved" && (refund.paidBackBy === "stripe" || refund.paidBackBy === "store"))
    return (
      <span className="text-faint">{refund.paidBackBy === "store" ? "The store" : "Stripe"} is paying it back</span>
    );
  if (refund.status === "approved")
    return (
      <Button size="sm" onClick={() => onDecide("paidBack")}>
        Mark paid back
      </Button>
    );
  if (refund.status !== "requested") return null;
  if (beyondRole) return <Badge tone="warning">Needs an administrator</Badge>;
  return (
    <>
      <Button size="sm" onClick={() => onDecide("reject")}>
        Reject
      </Button>
      <Button size="sm" variant="primary" onClick={() => onDecide("approve")}>
        Approve
      </Button>
    </>
  );
}

/** `inQueue` names its order. */
export function RefundRow({ refund, inQueue }: { refund: RefundItem; inQueue?: boolean }): ReactNode {
  const { status, amountMinor, requestedMinor, currency, lines, reason, note, reference } = refund;
  const [decision, setDecision] = useState<Decision | null>(null);
  const DecisionDialog = decision && DIALOGS[decision];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-semibold text-base">
            {inQueue && "Refund "}
            <Money minor={amountMinor} currency={currency} />
          </span>
          {amountMinor < requestedMinor && (
            <span className="text-faint">of {formatMoney(requestedMinor, currency)} requested</span>
          )}
          {inQueue && (
            <>
              <Link href={orderPath(refund.orderId)} prefetch={false} className="link">
                Order {refund.number}
              </Link>
              {refund.name}
            </>
          )}
          <Status tone={TONES[status]}>{REFUND_STATUS_LABELS[status]}</Status>
          {refund.cause === "difference" && <Badge>Difference after an edit or exchange</Badge>}
          <RelativeTime at={refund.statusAt} className="text-faint text-xs" />
        </p>
        <p className="mt-0.5">{reason}</p>
        <p className="text-faint text-xs">
          {[
            itemsInWords(lines),
            inQueue && `Order: ${ORDER_STATUS_LABELS[refund.orderStatus].toLowerCase()}`,
            note && `To the buyer: ${note}`,
            reference,
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <RequestPhotos photoIds={refund.photoIds} />
      </div>
      <div className="flex items-center gap-2 empty:hidden">
        <Decisions refund={refund} onDecide={setDecision} />
      </div>
      {DecisionDialog && <DecisionDialog refund={refund} onClose={() => setDecision(null)} />}
    </li>
  );
}
