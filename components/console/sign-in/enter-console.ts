import { signIn } from "next-auth/react";
import { RATES } from "@/lib/core/limits";

const REFUSALS: Record<string, string> = {
  wrong_sign_in: "That email and password do not match.",
  rate_limited: `Too many attempts. Try again in ${RATES.signInsPerAccount.seconds / 60} minutes.`,
};

/** Signs in and loads `address`, or throws why not. */
export async function enterConsole(email: string, password: string, address: string): Promise<void> {
  const answer = await signIn("credentials", { email, password, redirect: false }).catch(() => null);
  if (!answer?.ok || answer.error)
    throw new Error(REFUSALS[answer?.error ?? ""] ?? "The shop could not be reached. Please try again.");
  window.location.replace(address);
}
