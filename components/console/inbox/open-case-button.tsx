"use client";

import { LifeBuoy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { useApiMutation } from "@/lib/client/api/hooks";
import { openCaseContract } from "@/lib/core/contracts/cases";
import { casePath } from "@/lib/core/vocabulary/cases";

type OpenCaseButtonProps = { orderId?: string; conversationId?: string; size?: "sm" | "md" | "icon" };

/** For agents and administrators. Where the conversation has a case already, this adds to it. */
export function OpenCaseButton({ orderId, conversationId, size }: OpenCaseButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const open = useApiMutation(openCaseContract);
  const router = useRouter();
  const form = useSchemaForm(openCaseContract.body, { orderId, conversationId, title: "" });

  return (
    <>
      {size === "icon" ? (
        <IconButton size="sm" icon={LifeBuoy} label="Open a case" onClick={() => setAsking(true)} />
      ) : (
        <Button size={size} icon={LifeBuoy} onClick={() => setAsking(true)}>
          Open a case
        </Button>
      )}
      <FormDialog
        open={asking}
        form={form}
        onClose={() => setAsking(false)}
        title="Open a case"
        description={
          orderId
            ? "The assistant leaves this order to staff until you hand it back or resolve the case."
            : "The assistant keeps helping. The buyer hears of the case only when you reply."
        }
        submitLabel="Open the case"
        onSubmit={async (body) => router.push(casePath((await open.mutateAsync({ body })).id))}
      >
        <form.Text name="title" label="What is it about?" hint="Only staff see this." />
      </FormDialog>
    </>
  );
}
