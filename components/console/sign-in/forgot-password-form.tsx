"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/client/api/call";
import { forgotPasswordContract } from "@/lib/core/contracts/staff";
import { EntryForm } from "./entry-form";

export function ForgotPasswordForm({ sendsMail }: { sendsMail: boolean }): ReactNode {
  const [asked, setAsked] = useState(false);

  async function ask(values: FormData): Promise<void> {
    await callApi(forgotPasswordContract, { body: { email: String(values.get("email")) } });
    setAsked(true);
  }

  return (
    <>
      {!sendsMail && (
        <Notice title="This shop does not send email">
          An administrator can give you a link from the Staff settings. Or run{" "}
          <code className="font-mono text-xs">npx throughline staff reset EMAIL</code> on the server.
        </Notice>
      )}
      {asked && <Notice tone="success">If that address belongs to a staff member, a link is on its way.</Notice>}
      {sendsMail && !asked && (
        <EntryForm submitLabel="Email me a link" onSubmit={ask}>
          <Field label="Email">
            <Input name="email" type="email" autoComplete="username" required autoFocus />
          </Field>
        </EntryForm>
      )}
      <Link href="/console/sign-in" className="link self-center">
        Back to sign-in
      </Link>
    </>
  );
}
