"use client";

import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { FieldValues } from "react-hook-form";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { Dialog, type DialogProps } from "@/components/ui/dialog";
import { Form, FormError, type FormProps, SubmitButton } from "./form";
import { useSchemaForm } from "./use-schema-form";

type Frame = Omit<DialogProps, "footer" | "open" | "onOpenChange"> & {
  /** For a dialog that stays mounted. It starts afresh each time it opens. */
  open?: boolean;
  onClose: () => void;
  submitLabel: string;
  /** For where "Cancel" could be read as the deed itself. */
  closeLabel?: string;
  danger?: boolean;
};

/** Closes when `onSubmit` resolves. */
export function FormDialog<In extends FieldValues, Out extends FieldValues>(
  props: Frame & FormProps<In, Out>,
): ReactNode {
  const {
    form,
    onSubmit,
    open = true,
    onClose,
    submitLabel,
    closeLabel = "Cancel",
    danger,
    children,
    ...dialog
  } = props;
  const wasOpen = useRef(open);
  const restart = useEffectEvent(() => form.reset(form.latest));
  useLayoutEffect(() => {
    if (open && !wasOpen.current) restart();
    wasOpen.current = open;
  }, [open]);

  return (
    <Dialog {...dialog} open={open} onOpenChange={onClose}>
      <Form
        form={form}
        onSubmit={async (values, edit) => {
          await onSubmit(values, edit);
          onClose();
        }}
      >
        {children}
        <FormError />
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>{closeLabel}</Button>
          <SubmitButton variant={danger ? "danger" : "primary"}>{submitLabel}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}

const NO_FIELDS = z.object({});

/** A plain "are you sure?". */
export function ConfirmDialog({ onSubmit, ...frame }: Frame & { onSubmit: () => unknown }): ReactNode {
  return <FormDialog {...frame} form={useSchemaForm(NO_FIELDS)} onSubmit={() => onSubmit()} />;
}

type ReasonDialogProps = Frame & {
  /** The `reason` of the contract's body: `holdContract.body.shape.reason`. */
  schema: z.ZodType<string, string>;
  hint?: string;
  onSubmit: (reason: string) => unknown;
};

export function ReasonDialog(props: ReasonDialogProps): ReactNode {
  const { schema, hint = "Kept in the audit log with your name.", onSubmit, children, ...frame } = props;
  const form = useSchemaForm(z.object({ reason: schema }), { reason: "" });
  return (
    <FormDialog {...frame} form={form} onSubmit={({ reason }) => onSubmit(reason)}>
      {children}
      <form.Textarea name="reason" label="Reason" hint={hint} />
    </FormDialog>
  );
}
