"use client";

import { useMutation } from "@tanstack/react-query";
import type { FormEvent, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { errorMessage } from "@/components/ui/error-message";
import { Notice } from "@/components/ui/notice";

type EntryFormProps = { submitLabel: string; onSubmit: (values: FormData) => Promise<unknown>; children: ReactNode };

export function EntryForm({ submitLabel, onSubmit, children }: EntryFormProps): ReactNode {
  const sending = useMutation({ mutationFn: onSubmit, networkMode: "always" });
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    sending.mutate(new FormData(event.currentTarget));
  }
  return (
    // With the default method, a form sent before its script had loaded would put the password in the address.
    <form method="post" onSubmit={submit} className="flex flex-col gap-4">
      {children}
      {sending.error && <Notice tone="danger">{errorMessage(sending.error)}</Notice>}
      <Button type="submit" variant="primary" size="lg" busy={sending.isPending || sending.isSuccess}>
        {submitLabel}
      </Button>
    </form>
  );
}
