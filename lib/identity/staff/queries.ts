import { and, eq, inArray } from "drizzle-orm";
import { staffMembers } from "@/drizzle/schema/identity";
import type { Role, Staff } from "@/lib/core/vocabulary/staff";
import type { Ctx } from "@/lib/platform/context";

export const STAFF_COLUMNS = {
  id: staffMembers.id,
  name: staffMembers.name,
  email: staffMembers.email,
  role: staffMembers.role,
};

export const isActive = eq(staffMembers.active, true);

/**
 * Null once deactivated. In a transaction the answer holds until it commits, so work that is assigned on the
 * strength of it cannot slip past a deactivation or a change of role.
 */
export async function readActiveStaff(ctx: Ctx, id: string): Promise<Staff | null> {
  const query = ctx.db
    .select(STAFF_COLUMNS)
    .from(staffMembers)
    .where(and(eq(staffMembers.id, id), isActive));
  const [staff] = await ("inTransaction" in ctx ? query.for("share") : query);
  return staff ?? null;
}

export function listActiveStaff(ctx: Ctx, roles: readonly Role[]): Promise<Staff[]> {
  return ctx.db
    .select(STAFF_COLUMNS)
    .from(staffMembers)
    .where(and(isActive, inArray(staffMembers.role, [...roles])))
    .orderBy(staffMembers.name);
}

export async function readFirstAdministrator(ctx: Ctx): Promise<Staff | null> {
  const [staff] = await ctx.db
    .select(STAFF_COLUMNS)
    .from(staffMembers)
    .where(and(eq(staffMembers.first, true), isActive));
  return staff ?? null;
}
