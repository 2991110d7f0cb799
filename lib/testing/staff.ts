import type { Role, Staff } from "@/lib/core/vocabulary/staff";
import { addStaff } from "@/lib/identity/staff/add";
import { issueCredential } from "@/lib/identity/staff/credentials";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";

const NAMES: Record<Role, string> = { agent: "Noor Haddad", ops: "Otto Lind", admin: "Ada Okafor" };

/** A new staff member, with an API key to send as `token`. */
export function testStaff(app: Ctx, role: Role, name = NAMES[role]): Promise<{ staff: Staff; key: string }> {
  return transact(app, async (tx) => {
    const added = await addStaff(tx, { name, role, email: `${tx.newId(role)}@example.com` });
    if (!added.ok) throw new Error(added.message);
    return { staff: added.value, key: (await issueCredential(tx, added.value.id, "key", "Tests")).secret };
  });
}
