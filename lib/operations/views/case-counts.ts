import { and, desc, eq, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { cases } from "@/drizzle/schema/support";
import type { caseOptionsContract, countCasesContract } from "@/lib/core/contracts/cases";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { present } from "@/lib/core/result";
import { SHOP_STAFF, type Staff } from "@/lib/core/vocabulary/staff";
import { listActiveStaff } from "@/lib/identity/staff/queries";
import type { Ctx } from "@/lib/platform/context";
import { mayAskModel } from "@/lib/platform/models/permitted";
import { IS_UNRESOLVED } from "@/lib/support/queries";
import { viewConditions } from "./case-list";

/** Tags are offered from this many of the latest cases. */
const TAGGED_CASES = 1000;

function countWhere(condition: SQL | undefined): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}

export async function countCases(ctx: Ctx, staff: Staff): Promise<ResponseOf<typeof countCasesContract>> {
  const is = await viewConditions(ctx, staff.id);
  // An agent cannot take a hold, so one must not ring for them.
  const takeable = and(isNull(cases.assigneeId), staff.role === "admin" ? undefined : isNull(cases.hold));
  const waits = and(is.open, isNotNull(cases.waitingSince), or(eq(cases.assigneeId, staff.id), takeable));
  const [[counts], resolved, [newest]] = await Promise.all([
    ctx.db
      .select({
        open: countWhere(is.open),
        mine: countWhere(is.mine),
        unassigned: countWhere(is.unassigned),
        held: countWhere(is.held),
        due: countWhere(is.due),
        snoozed: countWhere(is.snoozed),
        waiting: countWhere(waits),
      })
      .from(cases)
      .where(IS_UNRESOLVED),
    ctx.db.$count(cases, is.resolved),
    ctx.db.select().from(cases).where(waits).orderBy(desc(cases.waitingSince)).limit(1),
  ]);
  const { waiting, ...views } = present(counts, "the counts");
  return {
    views: { ...views, resolved },
    waiting,
    newest: newest?.waitingSince
      ? { id: newest.id, number: newest.number, since: newest.waitingSince.toISOString() }
      : null,
  };
}

export async function readCaseOptions(ctx: Ctx): Promise<ResponseOf<typeof caseOptionsContract>> {
  const [members, latest] = await Promise.all([
    listActiveStaff(ctx, SHOP_STAFF),
    ctx.db.select({ tags: cases.tags }).from(cases).orderBy(desc(cases.number)).limit(TAGGED_CASES),
  ]);
  return {
    assignees: members.map(({ id, name, role }) => ({ id, name, role })),
    tags: [...new Set(latest.flatMap(({ tags }) => tags))].sort(),
    canSuggest: await mayAskModel(ctx),
  };
}
