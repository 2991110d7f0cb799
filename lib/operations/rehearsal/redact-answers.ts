import { sql } from "drizzle-orm";
import { events } from "@/drizzle/schema/journal";
import type { ChangedReply } from "@/lib/core/vocabulary/rehearsal";
import { textOf } from "@/lib/engine/compose";
import { redactRows } from "@/lib/operations/trace/redactors";
import type { Ctx } from "@/lib/platform/context";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { type Answer, type Answers, articlesGiven } from "./answer-again";
import { addressRows, EARLIER_EVENTS, type PastTurn } from "./past-turns";
import { sideBySide } from "./reply-words";

export type Answered = Answers & { turn: PastTurn };

/** By conversation. A reply can repeat what the state has kept of an earlier message. */
async function earlierWords(ctx: Ctx, rows: readonly Answered[]): Promise<Map<string, string[]>> {
  const found = await ctx.db.execute<{ id: string; texts: string[] }>(sql`
    select wanted.conversation_id as id, json_agg(distinct said.text) as texts
    from ${addressRows(rows.map(({ turn }) => turn.input))}, lateral (
      select e.body ->> 'text' as text from ${events} e
      where e.conversation_id = wanted.conversation_id and e.author = 'buyer'
        and e.position between wanted.position - ${EARLIER_EVENTS} and wanted.position
      order by e.position
    ) said group by 1`);
  return new Map(found.map(({ id, texts }) => [id, texts]));
}

/** An article stays as it is. Staff wrote it for every buyer, and its phone number may be the very thing being edited. */
function redactReply(redactor: Redactor, answer: Answer): Answer["decided"]["reply"] {
  const { reply, parts } = answer.decided;
  const written = articlesGiven(answer).map(({ text }) => text);
  const shown = parts.map(({ text }) => ({ text: written.includes(text) ? text : redactor.redact(text) }));
  return reply && { text: textOf(shown), ...redactFields(redactor, { surfaces: reply.surfaces }) };
}

/** Each message with its two replies, as a trace would show them. `finish` adds whatever else its row has to show. */
export async function redactAnswers<Row extends Answered, Shown>(
  ctx: Ctx,
  rows: readonly Row[],
  finish: (shown: ChangedReply, row: Row, redactor: Redactor) => Shown,
): Promise<Shown[]> {
  if (rows.length === 0) return [];
  const unlearnt = await earlierWords(ctx, rows);
  return redactRows(
    ctx,
    rows.map((row) => ({ row, buyerId: row.turn.actor.buyerId })),
    {
      learn({ row: { turn, before, after } }, redactor) {
        learnFields(redactor, [turn.input.body, turn.scene.state]);
        for (const { decided, runs } of [before, after]) learnFields(redactor, [decided.commands, decided.reply, runs]);
        for (const text of unlearnt.get(turn.input.conversationId)?.splice(0) ?? []) redactor.learnFrom(text);
      },
      show({ row }, redactor) {
        const { conversationId, position, body } = row.turn.input;
        const { text } = redactFields(redactor, { text: body.text });
        const replies = sideBySide(redactReply(redactor, row.before), redactReply(redactor, row.after));
        return finish({ conversationId, position, text, ...replies }, row, redactor);
      },
    },
  );
}
