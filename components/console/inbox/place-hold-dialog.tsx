"use client";

import { type ReactNode, useState } from "react";
import type { DialogProps } from "@/components/ui/dialog";
import { Field, Select } from "@/components/ui/field";
import { ReasonDialog } from "@/components/ui/form-dialog";
import { useApiMutation } from "@/lib/client/api/hooks";
import { placeHoldContract } from "@/lib/core/contracts/cases";
import { HOLD_LABELS } from "@/lib/core/vocabulary/cases";
import { type HoldKind, holdKindSchema } from "@/lib/core/vocabulary/subjects";

const KINDS = holdKindSchema.options.map((value) => ({ value, label: HOLD_LABELS[value] }));

export function PlaceHoldDialog({
  caseId,
  ...dialog
}: Pick<DialogProps, "open" | "onOpenChange"> & { caseId: string }): ReactNode {
  const place = useApiMutation(placeHoldContract);
  const [hold, setHold] = useState<HoldKind>("risk");
  return (
    <ReasonDialog
      {...dialog}
      danger
      title="Place a hold"
      description="The assistant stops for this whole conversation, and nothing can be ordered, changed or cancelled in it until the assigned administrator releases the hold. The buyer is not told why."
      submitLabel="Place the hold"
      onSubmit={(reason) => place.mutateAsync({ params: { id: caseId }, body: { hold, reason } })}
    >
      <Field label="Kind">
        <Select options={KINDS} value={hold} onChange={({ target }) => setHold(holdKindSchema.parse(target.value))} />
      </Field>
    </ReasonDialog>
  );
}
