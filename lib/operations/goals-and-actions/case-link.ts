import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { cases } from "@/drizzle/schema/support";

/** A value of the conversation's first case `k` that had not been resolved by then. */
export function ofCaseSince<Value>(value: SQL, conversationId: SQLWrapper, since: SQLWrapper): SQL<Value | null> {
  return sql`(select ${value} from ${cases} k
    where k.conversation_id = ${conversationId} and coalesce(k.resolved_at, 'infinity') >= ${since} order by k.number limit 1)`;
}

export const CASE_LINK = sql`json_build_object('id', k.id, 'number', k.number)`;
