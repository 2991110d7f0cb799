import { type SQL, sql } from "drizzle-orm";
import { events } from "@/drizzle/schema/journal";
import { cases, caseWords } from "@/drizzle/schema/support";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";

const BATCH = 100;
/** A message is dated just before it is saved, so one may still land in a case that has only just been resolved. */
const SETTLE_MS = 60_000;

/** The events of the selected case: its handed-over transcript, and all that followed while it was open. */
export const ITS_EVENTS = sql`${events} e where e.conversation_id = ${cases.conversationId} and e.position >= ${cases.transcriptFrom}
  and (${cases.resolvedAt} is null or e.at <= ${cases.resolvedAt})`;

/** What people wrote in the selected case, in lower case. */
const WORDS = sql`lower(concat_ws(e'\n', ${cases.title},
  (select string_agg(e.body ->> 'text', e'\n') from ${ITS_EVENTS} and e.kind <> 'reply')))`;

/** As in the partial index. */
const NOT_KEPT = sql`(${cases.wordsKeptFor} = ${cases.resolvedAt}) is not true`;

function patternOf(text: string): SQL {
  return sql`lower(${`%${text.replace(/[\\%_]/g, "\\$&")}%`})`;
}

/** What `casesHolding` finds, asked of the selected case. */
export function caseHolds(text: string): SQL {
  return sql`((select words from ${caseWords} where case_id = ${cases.id}) like ${patternOf(text)}
    or (${NOT_KEPT} and ${WORDS} like ${patternOf(text)}))`;
}

/** Selects the ids of the cases whose title or messages hold `text`. Only those that may still change are read through. */
export function casesHolding(text: string): SQL {
  const pattern = patternOf(text);
  return sql`select case_id from ${caseWords} where words like ${pattern}
    union all select id from ${cases} where ${NOT_KEPT} and ${WORDS} like ${pattern}`;
}

/** The words are read after the cases are locked, so an erasure is either seen or comes later and removes them. */
async function keepBatch(tx: Tx): Promise<number> {
  const due = await tx.db.execute<{ id: string }>(sql`
    update ${cases} set words_kept_for = resolved_at where id in (
      select id from ${cases} where ${NOT_KEPT} and resolved_at < ${later(tx.now(), -SETTLE_MS).toISOString()}
      limit ${BATCH} for no key update skip locked)
    returning id`);
  if (due.length > 0)
    await tx.db.execute(sql`
      insert into ${caseWords} (case_id, words) select id, ${WORDS} from ${cases} where id in ${due.map(({ id }) => id)}
      on conflict (case_id) do update set words = excluded.words`);
  return due.length;
}

async function keepCaseWords(app: Ctx): Promise<void> {
  for (let kept = BATCH; kept === BATCH && !app.stopping.aborted; ) kept = await transact(app, keepBatch);
}

export const caseWordsChore: Chore = { name: "case-words", everyMs: 60_000, run: keepCaseWords };
