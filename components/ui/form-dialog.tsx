"use client";

import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog, type DialogProps } from "./dialog";
import { errorMessage } from "./error-message";
import { Field, Textarea } from "./field";
import { Notice } from "./notice";

type FormProps = {
  submitLabel: string;
  /** For where "Cancel" could be read as the deed itself. */
  closeLabel?: string;
  danger?: boolean;
  /** The dialog closes when this resolves. If it rejects, the message is shown and what was typed stays. */
  onSubmit: (values: FormData) => Promise<unknown>;
  children?: ReactNode;
};
type FormDialogProps = Omit<DialogProps, "footer"> & FormProps;

function DialogForm({
  submitLabel,
  closeLabel = "Cancel",
  danger,
  onSubmit,
  close,
  children,
}: FormProps & { close: () => void }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    // React bubbles through the portal to any form that rendered this dialog.
    event.stopPropagation();
    setBusy(true);
    setError(null);
    try {
      await onSubmit(new FormData(event.currentTarget));
      close();
    } catch (cause) {
      setError(errorMessage(cause));
    } finally {
      setBusy(false);
    }
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      {error && <Notice tone="danger">{error}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={close}>{closeLabel}</Button>
        <Button type="submit" variant={danger ? "danger" : "primary"} busy={busy}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}

/** With no children it is a plain "are you sure?". */
export function FormDialog({
  submitLabel,
  closeLabel,
  danger,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <DialogForm
        submitLabel={submitLabel}
        closeLabel={closeLabel}
        danger={danger}
        onSubmit={onSubmit}
        close={() => dialog.onOpenChange(false)}
      >
        {children}
      </DialogForm>
    </Dialog>
  );
}

type ReasonDialogProps = Omit<FormDialogProps, "onSubmit"> & {
  hint?: string;
  onSubmit: (reason: string) => Promise<unknown>;
};

export function ReasonDialog({
  hint = "Kept in the audit log with your name.",
  onSubmit,
  children,
  ...rest
}: ReasonDialogProps): ReactNode {
  return (
    <FormDialog {...rest} onSubmit={(values) => onSubmit(String(values.get("reason")).trim())}>
      {children}
      <Field label="Reason" hint={hint}>
        <Textarea name="reason" required maxLength={500} />
      </Field>
    </FormDialog>
  );
}
