import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Status } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { takeOverContract } from "@/lib/core/contracts/sellers";
import { casePath } from "@/lib/core/vocabulary/cases";

type TakeOverProps = { sellerId: string; draftId?: string; what: string; paused: boolean };

/** Pauses a draft or the payouts by opening a case, which is where they are handed back. */
export function TakeOver({ sellerId, draftId, what, paused }: TakeOverProps): ReactNode {
  const router = useRouter();
  const pause = useApiMutation(takeOverContract);
  if (paused) return <Status tone="warning">Paused by a case</Status>;
  const takeOver = (): unknown =>
    pause
      .mutateAsync({ params: { id: sellerId }, body: { draftId } })
      .then(({ caseId }) => router.push(casePath(caseId)), toast.error);
  return (
    <Button size="sm" variant="ghost" busy={pause.isPending} onClick={takeOver}>
      Pause {what}
    </Button>
  );
}
