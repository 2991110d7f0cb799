import { and, desc, eq, gte, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { emailCodes } from "@/drizzle/schema/codes";
import { orders } from "@/drizzle/schema/orders";
import { caseSubjects, cases } from "@/drizzle/schema/support";
import type { CaseContext } from "@/lib/core/contracts/case-detail";
import { ok, type Result } from "@/lib/core/result";
import { SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import { readMemory } from "@/lib/engine/load";
import { readBuyer } from "@/lib/identity/queries";
import { readSummary } from "@/lib/journal/summaries/queries";
import { asShown } from "@/lib/operations/goals-and-actions/lapses";
import type { Ctx } from "@/lib/platform/context";
import { NO_SUCH_CASE } from "@/lib/support/change-case";
import { type CaseRow, readCase } from "@/lib/support/queries";
import { selectCases } from "./case-list";

const SHOWN = 10;

export async function readOrderLines(ctx: Ctx, where: SQL | undefined, limit: number): Promise<CaseContext["orders"]> {
  const { id, number, status, paymentStatus, totalMinor, currency, placedAt, adminUrl, remoteId, updatedAt } = orders;
  const rows = await ctx.db
    .select({ id, number, status, paymentStatus, totalMinor, currency, placedAt, adminUrl, remoteId, updatedAt })
    .from(orders)
    .where(where)
    .orderBy(desc(placedAt))
    .limit(limit);
  for (const row of rows) ctx.background("read an order live", (app) => app.services.liveStore.refresh(row));
  return rows.map(({ remoteId: _, updatedAt: __, ...row }) => ({ ...row, placedAt: row.placedAt.toISOString() }));
}

async function readActions(
  ctx: Ctx,
  conversationId: string,
  { openedAt, hold }: CaseRow,
): Promise<CaseContext["actions"]> {
  const endedAt = sql`(${pendingActions.history} -> -1 ->> 'at')::timestamptz`;
  const rows = await ctx.db
    .select()
    .from(pendingActions)
    .where(
      and(
        eq(pendingActions.conversationId, conversationId),
        or(
          inArray(pendingActions.status, ["pending", "executing"]),
          and(inArray(pendingActions.status, ["expired", "invalidated"]), gte(endedAt, openedAt.toISOString())),
        ),
      ),
    )
    .orderBy(desc(pendingActions.createdAt))
    .limit(SHOWN);
  return rows.map(({ id, status, expiresAt, summary: { title, totalMinor, currency } }) => ({
    ...{ id, title, totalMinor, currency },
    // A hold's signal or the expiry sweep may not have reached it yet.
    stale: hold !== null || expiresAt <= ctx.now() || (status !== "pending" && status !== "executing"),
  }));
}

async function readGoals(ctx: Ctx, conversationId: string): Promise<CaseContext["goals"]> {
  const goals = await asShown(ctx, conversationId, (await readMemory(ctx, conversationId)).goals);
  return goals.reverse().map(({ id, kind, label, status, blockers }) => ({
    ...{ id, label, status },
    resumable: kind !== SUPPORT_GOAL,
    blocker: blockers[0]?.detail ?? null,
  }));
}

/** Orders from another system that came of this conversation, or whose email was proven in it. */
function metIn(conversationId: string): SQL {
  return sql`${orders.conversationId} = ${conversationId} or ${orders.email} = any(array(
    select email from ${emailCodes} where conversation_id = ${conversationId} and proven_session is not null and purpose <> 'stock'))`;
}

export async function readCaseContext(ctx: Ctx, caseId: string): Promise<Result<CaseContext>> {
  const row = await readCase(ctx, caseId);
  if (!row) return NO_SUCH_CASE;
  const { buyerId, conversationId } = row;
  const subjects = await ctx.db.select().from(caseSubjects).where(eq(caseSubjects.caseId, caseId));
  const itsOrders = inArray(
    orders.id,
    subjects.map(({ subjectId }) => subjectId),
  );
  const [buyer, summary, orderLines, others, goals, actions] = await Promise.all([
    buyerId ? readBuyer(ctx, buyerId) : null,
    conversationId ? readSummary(ctx, conversationId) : null,
    readOrderLines(
      ctx,
      or(
        itsOrders,
        buyerId ? eq(orders.buyerId, buyerId) : undefined,
        conversationId ? metIn(conversationId) : undefined,
      ),
      SHOWN,
    ),
    buyerId ? selectCases(ctx, and(eq(cases.buyerId, buyerId), ne(cases.id, caseId)), SHOWN) : null,
    conversationId ? readGoals(ctx, conversationId) : [],
    conversationId ? readActions(ctx, conversationId, row) : [],
  ]);
  return ok({
    buyer: buyer && { name: buyer.name, email: buyer.email, phone: buyer.phone },
    orders: orderLines,
    otherCases: others?.items ?? [],
    ...{ summary, goals, actions },
  });
}
