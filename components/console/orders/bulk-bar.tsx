"use client";

import { Printer, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { bulkOrdersContract, OrderListItem } from "@/lib/core/contracts/orders";
import { LIMITS } from "@/lib/core/limits";
import { countOf } from "@/lib/core/text";
import { BULK_ACTIONS, type BulkAction, BulkDialog } from "./bulk-dialog";
import { packingSlipsPath } from "./order-links";

type Outcome = ResponseOf<typeof bulkOrdersContract>;
type BulkBarProps = { selected: OrderListItem[]; onSelect: (ids: string[]) => void };

export function BulkBar({ selected, onSelect }: BulkBarProps): ReactNode {
  // The dialog keeps the orders that it was opened with, whatever a live update does to the list behind it.
  const [asking, setAsking] = useState<{ action: BulkAction; orders: OrderListItem[] } | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function finish(action: BulkAction, finished: Outcome): void {
    onSelect(finished.refused.map(({ id }) => id));
    if (finished.refused.length > 0) setOutcome(finished);
    else toast.success(`${countOf(finished.done, "order")} marked as ${BULK_ACTIONS[action].state}`);
  }

  const buttons = (
    <>
      {(Object.keys(BULK_ACTIONS) as BulkAction[]).map((action) => (
        <Button
          key={action}
          size="sm"
          icon={BULK_ACTIONS[action].icon}
          onClick={() => setAsking({ action, orders: selected })}
        >
          {BULK_ACTIONS[action].label}
        </Button>
      ))}
      <ButtonLink
        size="sm"
        icon={Printer}
        target="_blank"
        prefetch={false}
        href={packingSlipsPath(selected.map(({ id }) => id))}
      >
        Packing slips
      </ButtonLink>
    </>
  );

  return (
    <>
      {selected.length > 0 && (
        <div className="pointer-events-none sticky bottom-0 mt-auto flex justify-center p-4">
          <section
            aria-label="Selected orders"
            className="pointer-events-auto flex animate-appear flex-wrap items-center gap-2 rounded-xl border bg-raised py-2 pr-2 pl-4 shadow-overlay"
          >
            <span className="mr-1 font-medium tabular-nums">{selected.length} selected</span>
            {selected.length <= LIMITS.pageItems ? (
              buttons
            ) : (
              <span className="text-muted">Select at most {LIMITS.pageItems} at a time.</span>
            )}
            <IconButton size="sm" icon={X} label="Clear the selection" onClick={() => onSelect([])} />
          </section>
        </div>
      )}
      {asking && (
        <BulkDialog
          {...asking}
          onDone={(finished) => finish(asking.action, finished)}
          onClose={() => setAsking(null)}
        />
      )}
      {outcome && (
        <Dialog
          open
          onOpenChange={() => setOutcome(null)}
          title={`${outcome.done} done, ${outcome.refused.length} not`}
          description="These are unchanged, and still selected."
          footer={<Button onClick={() => setOutcome(null)}>OK</Button>}
        >
          <ul className="divide-y">
            {outcome.refused.map(({ id, message }) => (
              <li key={id} className="py-2">
                {message}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
