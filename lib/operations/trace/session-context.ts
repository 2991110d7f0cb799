import { and, between, desc, eq, gte, inArray, isNotNull, isNull, lte, or, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { decisions, goals } from "@/drizzle/schema/assistant";
import { summaryEntries } from "@/drizzle/schema/summaries";
import { cases } from "@/drizzle/schema/support";
import type { Trace } from "@/lib/core/contracts/traces";
import { TIMES } from "@/lib/core/limits";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { Goal } from "@/lib/core/vocabulary/goals";
import type { ConversationSummary } from "@/lib/core/vocabulary/summaries";
import { GOAL_COLUMNS } from "@/lib/engine/load";
import { readSummary } from "@/lib/journal/summaries/queries";
import { asShown } from "@/lib/operations/goals-and-actions/lapses";
import { readOutcome } from "@/lib/operations/outcomes/queries";
import { type Ctx, later } from "@/lib/platform/context";
import { mapPaced } from "@/lib/platform/pace";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { describeGoal } from "./describe-turn";
import { eventsAfter, eventsUpTo, type Session } from "./sessions";

const LATEST = 50;

type Range = [first: number, last: number];

/** The table has each goal as it is today, so those left open are taken from the session's last decision. */
async function goalsAsLeft(ctx: Ctx, { conversation, ordinal }: Session, range: Range): Promise<Goal[]> {
  const [closed, [last]] = await Promise.all([
    ctx.db
      .select(GOAL_COLUMNS)
      .from(goals)
      .where(
        and(
          eq(goals.conversationId, conversation.id),
          lte(goals.openedAt, range[1]),
          between(goals.touchedAt, ...range),
          inArray(goals.status, ["completed", "abandoned"]),
        ),
      )
      .orderBy(desc(goals.openedAt))
      .limit(LATEST),
    ctx.db
      .select({ detail: decisions.detail })
      .from(decisions)
      .where(and(eq(decisions.conversationId, conversation.id), eq(decisions.session, ordinal)))
      .orderBy(desc(decisions.position))
      .limit(1),
  ]);
  const all = [...closed, ...(last?.detail?.scene.goals ?? []), ...(last?.detail?.changedGoals ?? [])];
  const left = [...new Map(all.map((goal) => [goal.id, goal])).values()].sort((a, b) => a.touchedAt - b.touchedAt);
  return asShown(ctx, conversation.id, left);
}

async function sessionSummary(
  ctx: Ctx,
  redactor: Redactor,
  { conversation, ordinal }: Session,
): Promise<ConversationSummary> {
  const [whole, rows] = await Promise.all([
    readSummary(ctx, conversation.id),
    ctx.db
      .select()
      .from(summaryEntries)
      .where(and(eq(summaryEntries.conversationId, conversation.id), eq(summaryEntries.session, ordinal)))
      .orderBy(desc(summaryEntries.lastPosition))
      .limit(LATEST),
  ]);
  const entries = await mapPaced(
    rows.reverse(),
    ({ part, kind, session, firstPosition, lastPosition, writtenBy, topic, text, quotation }) => ({
      ...{ part, kind, session, firstPosition, lastPosition, writtenBy },
      topic: redactor.redact(topic),
      text: redactor.redact(text),
      quotation: quotation && { ...quotation, text: redactor.redact(quotation.text) },
    }),
  );
  return { ...whole, entries };
}

type Context = Pick<
  Trace,
  "session" | "outcome" | "goals" | "actions" | "cases" | "failures" | "truncated" | "summary"
>;

/** What belongs to the session as a whole, and not to any one page of it. */
export async function readSessionContext(ctx: Ctx, redactor: Redactor, session: Session): Promise<Context> {
  const { conversation, ordinal } = session;
  const [[first], [last]] = await Promise.all([
    eventsAfter(ctx, session, 0, 1),
    eventsUpTo(ctx, session, conversation.saved, 1),
  ]);
  const range: Range = [first?.position ?? 0, last?.position ?? 0];
  const { id, kind, status, proposedAt } = pendingActions;
  const [left, actions, overlapping, failed, summary, outcome] = await Promise.all([
    goalsAsLeft(ctx, session, range),
    ctx.db
      .select({ id, kind, status, proposedAt })
      .from(pendingActions)
      .where(and(eq(pendingActions.conversationId, conversation.id), between(proposedAt, ...range)))
      .orderBy(desc(pendingActions.createdAt))
      .limit(LATEST),
    ctx.db
      .select({
        id: cases.id,
        number: cases.number,
        status: cases.status,
        rule: cases.rule,
        hold: cases.hold,
        turn: cases.turn,
      })
      .from(cases)
      .where(
        and(
          eq(cases.conversationId, conversation.id),
          lte(cases.openedAt, later(last?.at ?? ctx.now(), TIMES.sessionIdleMs)),
          or(isNull(cases.resolvedAt), gte(cases.resolvedAt, first?.at ?? conversation.createdAt)),
        ),
      )
      .orderBy(desc(cases.number))
      .limit(LATEST),
    ctx.db
      .select({ position: decisions.position, failure: sql<Failure>`${decisions.failure}` })
      .from(decisions)
      .where(
        and(
          eq(decisions.conversationId, conversation.id),
          between(decisions.position, ...range),
          isNotNull(decisions.failure),
        ),
      )
      .orderBy(desc(decisions.position))
      .limit(LATEST),
    sessionSummary(ctx, redactor, session),
    readOutcome(ctx, conversation.id, ordinal),
  ]);
  return {
    session: {
      ordinal,
      of: Math.max(conversation.session, 1),
      startedAt: first?.at.toISOString() ?? null,
      endedAt: last?.at.toISOString() ?? null,
    },
    outcome,
    goals: await mapPaced(left, (goal) => describeGoal(redactor, goal)),
    actions: actions.reverse(),
    cases: overlapping.reverse(),
    failures: failed.reverse(),
    truncated: [left, actions, overlapping, failed, summary.entries].some(({ length }) => length >= LATEST),
    summary,
  };
}
