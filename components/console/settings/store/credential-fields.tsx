"use client";

import type { ReactNode } from "react";
import { type SchemaForm, useSchemaForm } from "@/components/ui/form/use-schema-form";
import { type StoreCredentials, type StoreKind, storeCredentialsSchema } from "@/lib/core/vocabulary/stores";

type CredentialsForm = SchemaForm<StoreCredentials>;

export function useCredentialsForm(kind: StoreKind, url = ""): CredentialsForm {
  const blank = kind === "shopify" ? { kind, clientId: "", clientSecret: "" } : { kind, key: "", secret: "" };
  return useSchemaForm(storeCredentialsSchema, { ...blank, url });
}

/** With "off", a browser would still fill in the console's own password. */
const SECRET = { type: "password", autoComplete: "new-password", hint: "Stored encrypted, and never shown again." };

export function CredentialFields({ form, kind }: { form: CredentialsForm; kind: StoreKind }): ReactNode {
  return kind === "shopify" ? (
    <>
      <form.Text name="clientId" label="Client ID" spellCheck={false} />
      <form.Text name="clientSecret" label="Client secret" {...SECRET} />
    </>
  ) : (
    <>
      <form.Text name="key" label="Consumer key" placeholder="ck_…" spellCheck={false} />
      <form.Text name="secret" label="Consumer secret" placeholder="cs_…" {...SECRET} />
    </>
  );
}
