"use client";

import Link from "next/link";
import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { enterConsole } from "./enter-console";
import { EntryForm } from "./entry-form";

type SignInFormProps = { callbackUrl: string; singleSignOn: boolean /** next-auth's name for it. */; error?: string };

export function SignInForm({ callbackUrl, singleSignOn, error }: SignInFormProps): ReactNode {
  return (
    <>
      {error && (
        <Notice tone="danger">
          {error === "AccessDenied"
            ? "That account is not on this shop's staff, or its email is not verified. Ask an administrator to invite you."
            : "Signing in did not work. Please try again."}
        </Notice>
      )}
      {singleSignOn && (
        <>
          <Button size="lg" onClick={() => signIn("oidc", { callbackUrl }).catch(toast.error)}>
            Use single sign-on
          </Button>
          <p className="flex items-center gap-3 text-faint text-xs before:flex-1 before:border-t after:flex-1 after:border-t">
            or
          </p>
        </>
      )}
      <EntryForm
        submitLabel="Sign in"
        onSubmit={(values) => enterConsole(String(values.get("email")), String(values.get("password")), callbackUrl)}
      >
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label="Password">
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
      </EntryForm>
      <Link href="/console/forgot-password" className="link self-center">
        Forgot it?
      </Link>
    </>
  );
}
