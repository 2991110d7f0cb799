import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { EntryCard } from "@/components/console/sign-in/entry-card";
import { ForgotPasswordForm } from "@/components/console/sign-in/forgot-password-form";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Reset your password" };

export default async function ForgotPasswordRoute(): Promise<ReactNode> {
  await connection();
  const { env } = await currentApp();
  return (
    <EntryCard title="Reset your password">
      <ForgotPasswordForm sendsMail={Boolean(env.SMTP_URL)} />
    </EntryCard>
  );
}
