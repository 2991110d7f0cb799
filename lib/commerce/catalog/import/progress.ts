import { and, desc, eq, isNull, lt } from "drizzle-orm";
import { catalogImports } from "@/drizzle/schema/catalog";
import type { ImportRun } from "@/lib/core/contracts/catalog";
import type { Page } from "@/lib/core/contracts/contract";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { publish } from "@/lib/platform/live/publish";

/** The part of the bar that each phase fills. */
const PHASES = { reading: [0, 25], comparing: [25, 40], writing: [40, 99] } as const;
const REPORT_EVERY_MS = 400;
/** An import that has been silent for this long died with its process, and its transaction with it. */
const ABANDONED_MS = 2 * 60_000;

export type Progress = {
  id: string;
  of(phase: keyof typeof PHASES): (share: number) => void;
  /** Pass the import's transaction for a success, so that "done" commits with the products. */
  finish(ctx: Ctx, outcome: NonNullable<ImportRun["outcome"]>): Promise<void>;
};

/** Progress is kept in a row, written outside the import's transaction, so that any replica can show it. */
export async function startProgress(app: Ctx, fileName: string | undefined): Promise<Progress> {
  const id = app.newId("imp");
  await app.db
    .insert(catalogImports)
    .values({ id, fileName, status: "reading", percent: 0, createdAt: app.now(), updatedAt: app.now() });
  const running = and(eq(catalogImports.id, id), isNull(catalogImports.outcome));
  let reportedAt = performance.now();
  return {
    id,
    of: (status) => (share) => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      const [from, to] = PHASES[status];
      const percent = Math.round(from + (to - from) * share);
      app.background("import progress", async (root) => {
        await root.db
          .update(catalogImports)
          .set({ status, percent, updatedAt: root.now() })
          .where(and(running, lt(catalogImports.percent, percent)));
      });
    },
    async finish(ctx, outcome) {
      const status = "reason" in outcome ? "failed" : "done";
      await ctx.db.update(catalogImports).set({ status, outcome, percent: 100, updatedAt: ctx.now() }).where(running);
      publish(ctx, "catalog");
    },
  };
}

export async function listImports(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<ImportRun>> {
  const rows = await ctx.db
    .select()
    .from(catalogImports)
    .where(pastCursor(cursor, "desc", [catalogImports.createdAt, "time"], [catalogImports.id, "text"]))
    .orderBy(desc(catalogImports.createdAt), desc(catalogImports.id))
    .limit(limit + 1);
  const runs = rows.map(({ createdAt, updatedAt, ...run }): ImportRun => {
    const abandoned = !run.outcome && ctx.now().getTime() - updatedAt.getTime() > ABANDONED_MS;
    return {
      ...run,
      createdAt: createdAt.toISOString(),
      ...(abandoned && { status: "failed", outcome: { reason: "The import was interrupted, and changed nothing." } }),
    };
  });
  return toPage(runs, limit, ({ createdAt, id }) => [createdAt, id]);
}
