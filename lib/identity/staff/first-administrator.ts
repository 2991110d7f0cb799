import { eq } from "drizzle-orm";
import { staffMembers } from "@/drizzle/schema/identity";
import type { Ctx } from "@/lib/platform/context";
import { addStaff } from "./add";
import { generatePassword } from "./password-hash";

/** Under a reserved name, so that nobody else can receive its mail. They can change it once signed in. */
const FIRST_ADMINISTRATOR_EMAIL = "admin@shop.localhost";

/** Returns the generated sign-in to the one caller that created the account, and null ever after. */
export async function ensureFirstAdministrator(app: Ctx): Promise<{ email: string; password: string } | null> {
  if ((await app.db.$count(staffMembers, eq(staffMembers.first, true))) > 0) return null;
  const signIn = { email: FIRST_ADMINISTRATOR_EMAIL, password: generatePassword() };
  const added = await addStaff(app, { ...signIn, name: "Administrator", role: "admin", first: true });
  return added.ok ? signIn : null;
}
