import { and, desc, eq, gte, inArray, lt, notExists, notInArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { decisions } from "@/drizzle/schema/assistant";
import { gapMessages } from "@/drizzle/schema/insights";
import { cases } from "@/drizzle/schema/support";
import type { Page } from "@/lib/core/contracts/contract";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { GapKind } from "@/lib/core/vocabulary/gaps";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";

export const KIND_OF_FAILURE: Partial<Record<Failure, GapKind>> = {
  no_answer: "unanswered",
  unclear: "misread",
  out_of_scope: "misread",
  unknown_reference: "misread",
  no_results: "empty_search",
  over_constrained: "empty_search",
};
const FAILURES = Object.keys(KIND_OF_FAILURE) as Failure[];

/** These cases guard the shop or report a fault. No answer would have spared them. */
const NO_GAP = ["risk", "weak_risk", "wrong_codes", "staff_only", "order_review", "turn_failed"];

/** A turn that failed, or that opened this case. */
export type Miss = MessageAddress & { at: Date; caseId: string; rule: string };

export function isAt(row: { conversationId: SQLWrapper; position: SQLWrapper }, at: readonly MessageAddress[]): SQL {
  const [ids, positions] = [at.map((each) => each.conversationId), at.map((each) => each.position)];
  return sql`(${row.conversationId}, ${row.position}) in (select * from unnest(${sql.param(ids)}::text[], ${sql.param(positions)}::int[]))`;
}

/** The moment since which this many turns have failed, if as many have since `floor`. */
export async function startOfLatest(ctx: Ctx, count: number, floor: Date): Promise<Date> {
  const [row] = await ctx.db
    .select({ at: decisions.at })
    .from(decisions)
    .where(and(inArray(decisions.failure, FAILURES), gte(decisions.at, floor)))
    .orderBy(desc(decisions.at))
    .offset(count)
    .limit(1);
  return row?.at ?? floor;
}

/** Those of a span of time that are in no gap yet, the oldest first. A failure has an empty `caseId` and `rule`. */
export async function findMisses(
  ctx: Ctx,
  { from, to, cursor, limit }: { from: Date; to: Date; cursor?: string; limit: number },
): Promise<Page<Miss>> {
  const collected = (conversationId: SQLWrapper, same: SQL): SQL =>
    notExists(
      ctx.db
        .select({ position: gapMessages.position })
        .from(gapMessages)
        .where(and(eq(gapMessages.conversationId, conversationId), same)),
    );
  const failed = ctx.db
    .select({
      at: decisions.at,
      conversationId: sql<string>`${decisions.conversationId}`.as("conversation"),
      position: sql<number>`${decisions.position}`.as("turn"),
      caseId: sql<string>`''`.as("case_id"),
      rule: sql<string>`''`.as("rule"),
    })
    .from(decisions)
    .where(
      and(
        inArray(decisions.failure, FAILURES),
        // "Can you engrave it?" with nothing in hand is answered with "Which product?". Other such turns ask rightly.
        sql`(${decisions.failure} <> 'unknown_reference' or ${decisions.intent} = 'product_question')`,
        gte(decisions.at, from),
        lt(decisions.at, to),
        collected(decisions.conversationId, eq(gapMessages.position, decisions.position)),
      ),
    );
  const handedOff = ctx.db
    .select({
      at: cases.openedAt,
      conversationId: sql<string>`${cases.conversationId}`.as("conversation"),
      position: sql<number>`${cases.turn}`.as("turn"),
      caseId: sql<string>`${cases.id}`.as("case_id"),
      rule: sql<string>`${cases.rule}`.as("rule"),
    })
    .from(cases)
    .where(
      and(
        sql`${cases.turn} is not null and ${cases.conversationId} is not null`,
        notInArray(cases.rule, NO_GAP),
        gte(cases.openedAt, from),
        lt(cases.openedAt, to),
        collected(cases.conversationId, eq(gapMessages.caseId, cases.id)),
      ),
    );
  const missed = unionAll(failed, handedOff).as("missed");
  const { at, conversationId, position, caseId } = missed;
  const rows = await ctx.db
    .select()
    .from(missed)
    .where(pastCursor(cursor, "asc", [at, "time"], [conversationId, "text"], [position, "integer"], [caseId, "text"]))
    .orderBy(at, sql`${conversationId}, ${position}, ${caseId}`)
    .limit(limit + 1);
  return toPage(rows, limit, (row) => [row.at, row.conversationId, row.position, row.caseId]);
}
