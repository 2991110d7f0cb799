"use client";

import { ListChecks, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Status } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/form/dialogs";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import { listChecksContract, removeCheckContract } from "@/lib/core/contracts/rehearsal";
import type { StandingCheck } from "@/lib/core/vocabulary/rehearsal";
import { BuyerSaid, Expectation, ReplyBox } from "./reply-parts";

/** Each check on a page is run when the page is read. */
const PAGE = 20;

const FIRST_USE = {
  icon: ListChecks,
  title: "No standing checks yet",
  description: "Mark a reply wrong in the inbox or a trace, and every rehearsal will check it from then on.",
};

function CheckRow({ check, onRemove }: { check: StandingCheck; onRemove: () => void }): ReactNode {
  return (
    <li className="grid gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-1">
        <div className="flex items-baseline gap-2">
          <Status tone={check.passes ? "success" : "warning"}>{check.passes ? "Passing" : "Failing"}</Status>
          <BuyerSaid {...check} />
        </div>
        <Expectation check={check} />
        <p className="text-faint text-xs">
          Marked by {check.markedBy} · <RelativeTime at={check.createdAt} />
        </p>
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2">
        <ReplyBox label="Its reply today" text={check.reply} />
        <IconButton icon={Trash2} label="Remove check" onClick={onRemove} />
      </div>
    </li>
  );
}

export function CheckList(): ReactNode {
  const checks = useApiList(listChecksContract, { query: { limit: PAGE } });
  const remove = useApiMutation(removeCheckContract);
  const [removing, setRemoving] = useState<string | null>(null);
  return (
    <>
      <QueryState query={checks} empty={FIRST_USE}>
        {(rows) => (
          <ul aria-label="Standing checks" className="divide-y">
            {rows.map((check) => (
              <CheckRow key={check.id} check={check} onRemove={() => setRemoving(check.id)} />
            ))}
          </ul>
        )}
      </QueryState>
      {checks.hasNextPage && (
        <div className="flex justify-center border-t p-3">
          <Button busy={checks.isFetchingNextPage} onClick={() => checks.fetchNextPage()}>
            Load more
          </Button>
        </div>
      )}
      {removing && (
        <ConfirmDialog
          danger
          onClose={() => setRemoving(null)}
          title="Remove this check?"
          description="Rehearsals will no longer run it."
          submitLabel="Remove"
          onSubmit={() => remove.mutateAsync({ params: { id: removing } })}
        />
      )}
    </>
  );
}
