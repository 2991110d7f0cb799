import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Role, Staff } from "@/lib/core/vocabulary/staff";
import { currentApp } from "@/lib/server/current-app";
import { staffOfCookie } from "./staff";

/** Read once for a request, however many layouts and pages ask. */
export const signedInStaff = cache(async (): Promise<Staff | null> => {
  // First, because it is what tells Next not to render the page at build time, when there is no app.
  const sent = await headers();
  return staffOfCookie(await currentApp(), sent);
});

/** Every console page calls this itself: a layout is not rendered again when the page under it changes. */
export async function requireStaff(roles: readonly Role[]): Promise<Staff> {
  const staff = await signedInStaff();
  if (!staff) {
    const callbackUrl = (await headers()).get("x-throughline-page") ?? "/console";
    redirect(`/console/sign-in?${new URLSearchParams({ callbackUrl })}`);
  }
  if (!roles.includes(staff.role)) redirect("/console/no-access");
  return staff;
}
