"use client";

import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { errorMessage } from "@/components/ui/error-message";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Loading } from "@/components/ui/query-state";
import { callApi } from "@/lib/client/api/call";
import { useApi } from "@/lib/client/api/hooks";
import { checkPasswordLinkContract, setPasswordContract } from "@/lib/core/contracts/staff";
import { enterConsole } from "./enter-console";
import { EntryCard } from "./entry-card";
import { EntryForm } from "./entry-form";
import { NewPasswordField } from "./new-password-field";

/** Where an invitation and a reset link both lead. */
export function SetPasswordPage(): ReactNode {
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => setToken(window.location.hash.slice(1)), []);
  const { data, error } = useApi(
    checkPasswordLinkContract,
    { body: { token: token ?? "" } },
    { enabled: token !== null },
  );

  async function choose(values: FormData): Promise<void> {
    const password = String(values.get("password"));
    const { email } = await callApi(setPasswordContract, { body: { token: token ?? "", password } });
    await enterConsole(email, password, "/console");
  }

  return (
    <EntryCard title="Choose a password" description={data && `Welcome, ${data.name}.`}>
      {data ? (
        <EntryForm submitLabel="Save and sign in" onSubmit={choose}>
          <Field label="Email">
            <Input value={data.email} autoComplete="username" readOnly />
          </Field>
          <NewPasswordField />
        </EntryForm>
      ) : error ? (
        <>
          <Notice tone="warning">{errorMessage(error)}</Notice>
          <Link href="/console/sign-in" className="link self-center">
            Go to sign-in
          </Link>
        </>
      ) : (
        <Loading />
      )}
    </EntryCard>
  );
}
