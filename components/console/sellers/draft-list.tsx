import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Money } from "@/components/ui/money";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApiMutation } from "@/lib/client/api/hooks";
import { moveDraftContract, type SellerDetail } from "@/lib/core/contracts/sellers";
import { TakeOver } from "./take-over";

export function DraftList({ seller: { id: sellerId, drafts, balance } }: { seller: SellerDetail }): ReactNode {
  const [moving, setMoving] = useState<SellerDetail["drafts"][number] | null>(null);
  const move = useApiMutation(moveDraftContract);
  if (drafts.length === 0) return <p className="text-muted">None open.</p>;
  return (
    <>
      <ul aria-label="Drafts">
        {drafts.map((draft) => (
          <li key={draft.id} className="flex items-center gap-1 py-1">
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">{draft.title}</span>
              <span className="text-faint text-xs">
                {draft.priceMinor === null ? (
                  "No price yet"
                ) : (
                  <Money minor={draft.priceMinor} currency={balance.currency} />
                )}
                {" · "}
                <RelativeTime at={draft.updatedAt} />
              </span>
            </span>
            <Button size="sm" variant="ghost" onClick={() => setMoving(draft)}>
              Move
            </Button>
            <TakeOver sellerId={sellerId} draftId={draft.id} what="draft" paused={draft.paused} />
          </li>
        ))}
      </ul>
      {moving && (
        <FormDialog
          open
          onOpenChange={() => setMoving(null)}
          title={`Move “${moving.title}” to another seller`}
          description="Its present owner can no longer open or publish it."
          submitLabel="Move draft"
          onSubmit={(values) =>
            move.mutateAsync({ params: { id: moving.id }, body: { email: String(values.get("email")) } })
          }
        >
          <Field label="The other seller's email">
            <Input name="email" type="email" autoComplete="off" required />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
