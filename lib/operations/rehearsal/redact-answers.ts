import type { ChangedReply } from "@/lib/core/vocabulary/rehearsal";
import { textOf } from "@/lib/engine/compose";
import { redactRows } from "@/lib/operations/trace/redactors";
import { wordsAround } from "@/lib/operations/trace/words-around";
import type { Ctx } from "@/lib/platform/context";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { type Answer, type Answers, articlesGiven } from "./answer-again";
import type { PastTurn } from "./past-turns";
import { sideBySide } from "./reply-words";

export type Answered = Answers & { turn: PastTurn };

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
  const learnAround = await wordsAround(
    ctx,
    rows.map(({ turn }) => turn.input),
  );
  return redactRows(
    ctx,
    rows.map((row) => ({ row, buyerId: row.turn.actor.buyerId })),
    {
      learn({ row: { turn, before, after } }, redactor) {
        learnFields(redactor, [turn.input.body, turn.scene.state]);
        for (const { decided, runs } of [before, after]) learnFields(redactor, [decided.commands, decided.reply, runs]);
        learnAround(turn.input, redactor);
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
