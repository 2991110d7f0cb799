import { and, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { pendingActions } from "@/drizzle/schema/actions";
import { orders } from "@/drizzle/schema/orders";
import type { ActionRow, listActionsContract } from "@/lib/core/contracts/actions";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { CaseLink } from "@/lib/core/vocabulary/goals-and-actions";
import { namedBuyer } from "@/lib/identity/pseudonym";
import { redactRows } from "@/lib/operations/trace/redactors";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import { CASE_LINK, ofCaseSince } from "./case-link";
import { lapseCause } from "./lapses";

const a = alias(pendingActions, "a");

/** The order that the action `a` placed, or that it is about. */
export const ORDER_OF_ACTION = sql<string | null>`(select o.number from ${orders} o
  where o.action_id = a.id or o.id = a.request ->> 'orderId' limit 1)`;

export async function listActions(ctx: Ctx, filter: QueryOf<typeof listActionsContract>): Promise<Page<ActionRow>> {
  const { id, conversationId, status, kind, createdAt } = a;
  const rows = await ctx.db
    .select({
      ...getTableColumns(a),
      lapse: lapseCause(ctx),
      orderNumber: ORDER_OF_ACTION,
      case: ofCaseSince<CaseLink>(CASE_LINK, sql`a.conversation_id`, sql`a.created_at`),
    })
    .from(a)
    .where(
      and(
        filter.id === undefined ? undefined : eq(id, filter.id),
        filter.conversationId === undefined ? undefined : eq(conversationId, filter.conversationId),
        filter.status && eq(status, filter.status),
        filter.kind === undefined ? undefined : sql`${kind} = ${filter.kind}`,
        pastCursor(filter.cursor, "desc", [createdAt, "time"], [id, "text"]),
      ),
    )
    .orderBy(desc(createdAt), desc(id))
    .limit(filter.limit + 1);
  const { items, next } = toPage(rows, filter.limit, (row) => [row.createdAt, row.id]);
  const shown = await redactRows(ctx, items, {
    learn: ({ request, snapshot }, redactor) => learnFields(redactor, [request, snapshot]),
    show: ({ summary, changes, reason, ...action }, redactor) => ({
      id: action.id,
      conversationId: action.conversationId,
      buyer: namedBuyer(action.buyerId),
      orderNumber: action.orderNumber,
      case: action.case,
      lapse: action.lapse,
      kind: action.kind,
      status: action.status,
      proposedAt: action.proposedAt,
      digest: action.digest,
      history: action.history,
      expiresAt: action.expiresAt.toISOString(),
      createdAt: action.createdAt.toISOString(),
      ...redactFields(redactor, { summary, changes: changes ?? [], reason }),
    }),
  });
  return { items: shown, next };
}
