import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SetPasswordPage } from "@/components/console/sign-in/set-password-page";

export const metadata: Metadata = { title: "Choose a password" };

export default function SetPasswordRoute(): ReactNode {
  return <SetPasswordPage />;
}
