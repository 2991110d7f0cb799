import { and, eq, gt } from "drizzle-orm";
import { staffMembers } from "@/drizzle/schema/identity";
import { caseViewers } from "@/drizzle/schema/support";
import { ok, type Result } from "@/lib/core/result";
import { PRESENCE_BEAT_MS } from "@/lib/core/vocabulary/cases";
import { type Ctx, later } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { NO_SUCH_CASE } from "./change-case";
import { readCase } from "./queries";

/** A tab that crashed or slept cannot say that it left. */
const GONE_AFTER_MS = 2.5 * PRESENCE_BEAT_MS;

export type Viewer = { id: string; name: string; typing: boolean };

export function readViewers(ctx: Ctx, caseId: string): Promise<Viewer[]> {
  return ctx.db
    .select({ id: staffMembers.id, name: staffMembers.name, typing: caseViewers.typing })
    .from(caseViewers)
    .innerJoin(staffMembers, eq(staffMembers.id, caseViewers.staffId))
    .where(and(eq(caseViewers.caseId, caseId), gt(caseViewers.seenAt, later(ctx.now(), -GONE_AFTER_MS))))
    .orderBy(staffMembers.name);
}

/** Only a change is published, so that heartbeats do not make every console refetch. */
export async function markPresence(
  ctx: Ctx,
  caseId: string,
  staffId: string,
  doing: "viewing" | "typing" | "left",
): Promise<Result<null>> {
  if (!(await readCase(ctx, caseId))) return NO_SUCH_CASE;
  const before = (await readViewers(ctx, caseId)).find(({ id }) => id === staffId);
  const seen = { typing: doing === "typing", seenAt: ctx.now() };
  if (doing === "left") {
    await ctx.db.delete(caseViewers).where(and(eq(caseViewers.caseId, caseId), eq(caseViewers.staffId, staffId)));
  } else {
    await ctx.db
      .insert(caseViewers)
      .values({ caseId, staffId, ...seen })
      .onConflictDoUpdate({ target: [caseViewers.caseId, caseViewers.staffId], set: seen });
  }
  if (doing === "left" || before?.typing !== seen.typing) publish(ctx, "cases");
  return ok(null);
}
