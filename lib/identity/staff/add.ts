import { staffMembers } from "@/drizzle/schema/identity";
import { ok, type Result, refuse } from "@/lib/core/result";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { hashPassword } from "./password-hash";
import { STAFF_COLUMNS } from "./queries";

export const EMAIL_TAKEN = refuse("conflict", "email_taken", "A staff member already has that email address.");

type NewStaff = Omit<Staff, "id"> & { password?: string; first?: boolean };

/** With no password they get in by an invitation, single sign-on or `resetPassword`. `by` is null for the command line. */
export async function addStaff(
  ctx: Ctx,
  { password, ...member }: NewStaff,
  by: Staff | null = null,
): Promise<Result<Staff>> {
  const email = emailSchema.safeParse(member.email).data;
  if (!email) return refuse("invalid", "invalid_email", "That is not an email address.");
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return transact(ctx, async (tx) => {
    const [staff] = await tx.db
      .insert(staffMembers)
      .values({ ...member, id: tx.newId("staff"), email, passwordHash, createdAt: tx.now() })
      .onConflictDoNothing()
      .returning(STAFF_COLUMNS);
    if (!staff) return EMAIL_TAKEN;
    await audit(tx, by, "staff.add", staff.id, { name: staff.name, role: staff.role });
    return ok(staff);
  });
}
