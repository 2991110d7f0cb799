import { sql } from "drizzle-orm";
import { events } from "@/drizzle/schema/journal";
import type { Ctx } from "@/lib/platform/context";
import type { Redactor } from "@/lib/platform/redaction/redact-text";

const EVENTS_EACH_WAY = 100;

type Message = { conversationId: string; position: number };

/** A name that a buyer gives in one message is theirs in the next. The result teaches a redactor a conversation's words, once. */
export async function wordsAround(
  ctx: Ctx,
  messages: readonly Message[],
): Promise<(message: Message, redactor: Redactor) => void> {
  const wanted = JSON.stringify(messages.map(({ conversationId: id, position }) => ({ id, position })));
  const found = await ctx.db.execute<{ id: string; texts: string[] }>(sql`
    select wanted.id, json_agg(distinct said.text) as texts
    from json_to_recordset(${wanted}) as wanted(id text, position int), lateral (
      select e.body ->> 'text' as text from ${events} e
      where e.conversation_id = wanted.id and e.author = 'buyer' and e.body ->> 'text' <> ''
        and e.position between wanted.position - ${EVENTS_EACH_WAY} and wanted.position + ${EVENTS_EACH_WAY}
      order by e.position
    ) said group by 1`);
  const unlearnt = new Map(found.map(({ id, texts }) => [id, texts]));
  return ({ conversationId }, redactor) => {
    for (const text of unlearnt.get(conversationId)?.splice(0) ?? []) redactor.learnFrom(text);
  };
}
