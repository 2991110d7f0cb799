"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog, ReasonDialog } from "@/components/ui/form/dialogs";
import { Notice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApiMutation } from "@/lib/client/api/hooks";
import { formatAddress } from "@/lib/core/addresses/format-address";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { approveStoreChangeContract, declineStoreChangeContract } from "@/lib/core/contracts/orders";

type Change = OrderDetail["storeChanges"][number];

function AwaitingApproval({ change: { id, summary, address, requestedAt } }: { change: Change }): ReactNode {
  const [asking, setAsking] = useState<"approve" | "decline" | null>(null);
  const [approve, decline] = [useApiMutation(approveStoreChangeContract), useApiMutation(declineStoreChangeContract)];
  const close = (): void => setAsking(null);
  const what = address ? `${summary} to ${formatAddress(address)}.` : `${summary}.`;
  return (
    <Notice tone="warning" title="The buyer asks for a change">
      {what} Asked <RelativeTime at={requestedAt} />.
      <div className="mt-2 flex gap-2">
        <Button size="sm" onClick={() => setAsking("approve")}>
          Approve
        </Button>
        <Button size="sm" onClick={() => setAsking("decline")}>
          Decline
        </Button>
      </div>
      {asking === "approve" && (
        <ConfirmDialog
          onClose={close}
          title="Approve the change"
          description={`${what} It is written to the store, unless the order has changed there.`}
          submitLabel="Approve"
          onSubmit={() => approve.mutateAsync({ params: { id } })}
        />
      )}
      {asking === "decline" && (
        <ReasonDialog
          schema={declineStoreChangeContract.body.shape.note}
          onClose={close}
          title="Decline the change"
          description="The order stays as it is."
          hint="The buyer reads this."
          submitLabel="Decline"
          onSubmit={(note) => decline.mutateAsync({ params: { id }, body: { note } })}
        />
      )}
    </Notice>
  );
}

/** Those that have ended are on the timeline. */
export function StoreChangeNotices({ order }: { order: OrderDetail }): ReactNode {
  return order.storeChanges.map((change) => {
    if (change.status === "awaiting_approval") return <AwaitingApproval key={change.id} change={change} />;
    if (change.status !== "submitted") return null;
    return (
      <Notice key={change.id} title="Being written to the store">
        {change.summary}. It counts as done once the store shows it.
      </Notice>
    );
  });
}
