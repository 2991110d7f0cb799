"use client";

import { LifeBuoy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { useApiMutation } from "@/lib/client/api/hooks";
import { openCaseContract } from "@/lib/core/contracts/cases";
import { casePath } from "@/lib/core/vocabulary/cases";

type OpenCaseButtonProps = { orderId?: string; conversationId?: string; size?: "sm" | "md" };

/** For agents and administrators. Where the conversation has a case already, this adds to it. */
export function OpenCaseButton({ orderId, conversationId, size }: OpenCaseButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const open = useApiMutation(openCaseContract);
  const router = useRouter();

  async function submit(values: FormData): Promise<void> {
    const { id } = await open.mutateAsync({ body: { orderId, conversationId, title: String(values.get("title")) } });
    router.push(casePath(id));
  }

  return (
    <>
      <Button size={size} icon={LifeBuoy} onClick={() => setAsking(true)}>
        Open a case
      </Button>
      <FormDialog
        open={asking}
        onOpenChange={setAsking}
        title="Open a case"
        description={
          orderId
            ? "The assistant leaves this order to staff until you hand it back or resolve the case."
            : "The assistant keeps helping. The buyer hears of the case only when you reply."
        }
        submitLabel="Open the case"
        onSubmit={submit}
      >
        <Field label="What is it about?" hint="Only staff see this.">
          <Input name="title" required maxLength={200} />
        </Field>
      </FormDialog>
    </>
  );
}
