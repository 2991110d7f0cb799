import { and, eq, isNotNull, sql } from "drizzle-orm";
import { type DecisionDetail, decisions, toolRuns } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";
import type { Ctx } from "@/lib/platform/context";
import { isAt } from "./find-misses";

/** A buyer's message with what its turn made of it. Unredacted. */
export type Turn = MessageAddress & {
  buyerId: string;
  at: Date;
  text: string;
  isTyped: boolean;
  intent: IntentName | null;
  failure: Failure | null;
  requests: DecisionDetail["requests"] | null;
  /** The first search that found nothing, and the kinds of criteria that were in its way. */
  search: ProductSearch | null;
  blockers: string[];
  /** The last question to which the shop had no answer. */
  question: string | null;
  /** The position of the turn before it in its session. */
  previous: number | null;
};

const OWN_RUNS = sql`${toolRuns} r where r.conversation_id = ${decisions.conversationId} and r.position = ${decisions.position}`;

export function sameMessage(one: MessageAddress, other: MessageAddress): boolean {
  return one.conversationId === other.conversationId && one.position === other.position;
}

/** Without any that erasure has taken. */
export function readTurns(ctx: Ctx, addresses: readonly MessageAddress[]): Promise<Turn[]> {
  const { conversationId, position, at, intent, failure, detail } = decisions;
  return ctx.db
    .select({
      ...{ conversationId, position, at, intent, failure },
      buyerId: conversations.buyerId,
      text: sql<string>`${events.body} ->> 'text'`,
      isTyped: sql<boolean>`${detail} #>> '{trigger,kind}' = 'words'`,
      requests: sql<Turn["requests"]>`${detail} -> 'requests'`,
      search: sql<Turn["search"]>`(select r.exchange -> 'input' from ${OWN_RUNS}
        and r.tool = 'search_products' and r.exchange #> '{output,items}' = '[]' order by r.number limit 1)`,
      blockers: sql<
        string[]
      >`jsonb_path_query_array(${detail}, '$.changedGoals[*] ? (@.kind == "shopping").blockers[*].code')`,
      question: sql<string | null>`(select r.exchange #>> '{input,question}' from ${OWN_RUNS}
        and r.tool = 'find_store_answers' and r.exchange #> '{output,answers}' = '[]' order by r.number desc limit 1)`,
      previous: sql<number | null>`(select max(d.position) from ${decisions} d
        where d.conversation_id = ${conversationId} and d.session = ${decisions.session} and d.position < ${position})`,
    })
    .from(decisions)
    .innerJoin(events, and(eq(events.conversationId, conversationId), eq(events.position, position)))
    .innerJoin(conversations, eq(conversations.id, conversationId))
    .where(and(isAt(decisions, addresses), isNotNull(detail), eq(events.kind, "message")));
}
