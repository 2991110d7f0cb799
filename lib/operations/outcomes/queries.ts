import { sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { answerRatings } from "@/drizzle/schema/reports";
import { OUTCOME_REASONS, type OutcomeOfSession, SESSION_OUTCOMES } from "@/lib/core/vocabulary/outcomes";
import type { Source } from "@/lib/operations/reports/source";
import type { Ctx } from "@/lib/platform/context";
import { judged } from "./rule";

/** Null for a session in which the buyer wrote nothing, or that was imported. */
export async function readOutcome(ctx: Ctx, conversationId: string, session: number): Promise<OutcomeOfSession | null> {
  const [row] = await ctx.db.execute<OutcomeOfSession>(sql`
    select outcome, reason, array_to_json(array(
      select json_build_object('position', r.position, 'helpful', r.helpful) from ${answerRatings} r
      where r.conversation_id = s.conversation_id and r.position between s.first and s.last and r.helpful is not null
      order by r.position)) as ratings
    from (${judged(ctx, sql`select ${conversationId}::text, ${session}::int`)}) s`);
  return row ?? null;
}

/** A row opens the trace on the last turn that asked for something. */
export const outcomes: Source = {
  rows: ({ has }, ctx) => sql`
    select conversation_id || ':' || session, at, conversation_id, coalesce(asked, first), outcome,
      case outcome when 'in_progress' then 'So far: ' else '' end || (${JSON.stringify(OUTCOME_REASONS)}::jsonb -> reason ->> 'label'), null
    from (${judged(ctx, sql`select distinct conversation_id, session from ${decisions} where ${has(sql`at`)}`, has)}) sessions`,
  fixed: SESSION_OUTCOMES,
};

export const ratedAnswers: Source = {
  rows: ({ has }) => sql`
    select conversation_id || ':' || position, at, conversation_id, position,
      case when helpful then 'helpful' else 'unhelpful' end, null, null
    from ${answerRatings} where helpful is not null and ${has(sql`at`)}`,
  fixed: { helpful: "Helpful", unhelpful: "Not helpful" },
};
