"use client";

import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import { IconButton } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { ReasonDialog } from "@/components/ui/form/dialogs";
import { callApi } from "@/lib/client/api/call";
import { revealNameContract } from "@/lib/core/contracts/traces";
import type { NamedBuyer } from "@/lib/core/vocabulary/goals-and-actions";

/** For administrators. The name is shown once, and kept in no cache. */
export function RevealName({ buyer: { id, label } }: { buyer: NamedBuyer }): ReactNode {
  const allowed = revealNameContract.access.includes(useStaff().role);
  const [asking, setAsking] = useState(false);
  const [shown, setShown] = useState<{ name: string | null } | null>(null);
  if (!allowed) return null;
  return (
    <>
      <IconButton size="sm" icon={Eye} label={`Reveal who ${label} is`} onClick={() => setAsking(true)} />
      {asking && (
        <ReasonDialog
          schema={revealNameContract.body.shape.reason}
          onClose={() => setAsking(false)}
          title={`Reveal who ${label} is`}
          description="This shows the name that the buyer gave, to you alone."
          submitLabel="Reveal"
          onSubmit={async (reason) => setShown(await callApi(revealNameContract, { params: { id }, body: { reason } }))}
        />
      )}
      {shown && (
        <Dialog
          open
          onOpenChange={() => setShown(null)}
          title={label}
          description="It is hidden again when you close this."
        >
          {shown.name ? <CodeBlock text={shown.name} /> : <p>No name, email or phone number is on record.</p>}
        </Dialog>
      )}
    </>
  );
}
