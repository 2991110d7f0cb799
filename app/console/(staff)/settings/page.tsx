import { redirect } from "next/navigation";
import { settingsPagesFor } from "@/components/console/shell/settings-navigation";
import { ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { requireStaff } from "@/lib/server/auth/page";

export default async function SettingsRoute(): Promise<never> {
  const { role } = await requireStaff(ANY_STAFF);
  redirect(settingsPagesFor(role)[0]?.href ?? "/console");
}
