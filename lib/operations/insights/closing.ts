import { and, desc, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { decisions } from "@/drizzle/schema/assistant";
import { gaps } from "@/drizzle/schema/insights";
import { events } from "@/drizzle/schema/journal";
import { synonyms, taughtExamples } from "@/drizzle/schema/understanding";
import { CLOSING } from "@/lib/core/vocabulary/gaps";
import { answerAgain } from "@/lib/operations/rehearsal/answer-again";
import { type PastTurn, readPastTurns } from "@/lib/operations/rehearsal/past-turns";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later } from "@/lib/platform/context";
import { isStorageTrouble } from "@/lib/platform/db/errors";
import { transact } from "@/lib/platform/db/transact";
import { isAt } from "./find-misses";
import { differentlyWorded, latestMessages, lockGaps, refreshGaps } from "./refresh";

type Gap = typeof gaps.$inferSelect;

/** So many of the largest open gaps are checked without being asked to. */
const WATCHED = 100;
/** The catalogue and the settings change too often to follow, so what they close is found within this time. */
const CHECK_EVERY_MS = 86_400_000;

/** A remedy's gap first. Otherwise one that the shop may have learnt to answer since it was last missed or checked. */
async function nextDue(app: Ctx): Promise<Gap | undefined> {
  const [remedied] = await app.db
    .select()
    .from(gaps)
    .where(and(isNotNull(gaps.remedyAt), isNull(gaps.checkedAt)))
    .orderBy(gaps.remedyAt)
    .limit(1);
  if (remedied) return remedied;
  const learntAt = sql`greatest((select max(updated_at) from ${articles}), (select max(created_at) from ${taughtExamples}),
    (select max(created_at) from ${synonyms}), ${later(app.now(), -CHECK_EVERY_MS).toISOString()})`;
  const largest = app.db
    .select()
    .from(gaps)
    .where(eq(gaps.status, "open"))
    .orderBy(desc(gaps.conversations), desc(gaps.lastAt))
    .limit(WATCHED)
    .as("largest");
  const [due] = await app.db
    .select()
    .from(largest)
    // By another replica's clock a lesson can lie ahead, and the gap would be due again as soon as it was checked.
    .where(
      sql`greatest(${largest.checkedAt}, ${largest.lastAt}) < ${learntAt} and ${learntAt} <= ${app.now().toISOString()}`,
    )
    .limit(1);
  return due;
}

/**
 * The reply must also be a new one, since a buyer may have asked for a person after an answer that did not fail. No model
 * is asked here, so where one read the message, another reply shows nothing unless a remedy has been tried.
 */
async function isAnsweredNow(app: Ctx, turn: PastTurn, { remedy }: Gap): Promise<boolean> {
  const { failure, writes, reply } = (await answerAgain(app, turn)).decided;
  if (failure || !reply || writes.some(({ type }) => type === "open_case")) return false;
  const [then] = await app.db
    .select({
      text: sql<string>`${events.body} ->> 'text'`,
      byModel: sql<boolean>`${decisions.detail} #>> '{interpreter,name}' = 'model'`,
    })
    .from(decisions)
    .innerJoin(
      events,
      and(eq(events.conversationId, decisions.conversationId), eq(events.position, decisions.replyPosition)),
    )
    .where(isAt(decisions, [turn.input]));
  return reply.text !== then?.text && (remedy !== null || !then?.byModel);
}

/** Null where nobody waits for the count and the gap is plainly still open. */
async function askAgain(app: Ctx, gap: Gap): Promise<Gap["result"]> {
  const messages = await latestMessages(app, gap.id, gap.closedAt && gap.lastAt > gap.closedAt ? gap.closedAt : null);
  const turns = await readPastTurns(app, differentlyWorded(messages).slice(0, CLOSING.wordings));
  let answered = turns.length;
  for (const turn of turns) {
    if (!(await isAnsweredNow(app, turn, gap))) answered--;
    if (!gap.remedy && answered < turns.length * CLOSING.share) return null;
  }
  return turns.length > 0 ? { asked: turns.length, answered } : null;
}

async function check(app: Ctx, gap: Gap): Promise<void> {
  const checkedAt = app.now();
  const result = await askAgain(app, gap).catch((error: unknown) => {
    if (isStorageTrouble(error)) throw error;
    // Or it would be due again at once, and hold up every gap behind it.
    app.log.error({ error, gap: gap.id }, "A gap could not be checked");
    return null;
  });
  const closes = result !== null && result.answered >= result.asked * CLOSING.share;
  await transact(app, async (tx) => {
    await lockGaps(tx);
    // After a newer remedy this result is out of date, and the gap is still due.
    const sameRemedy = gap.remedyAt ? eq(gaps.remedyAt, gap.remedyAt) : isNull(gaps.remedyAt);
    await tx.db
      .update(gaps)
      .set({ checkedAt, result, ...(closes && { closedAt: checkedAt }) })
      .where(and(eq(gaps.id, gap.id), sameRemedy));
    if (result || gap.remedy) await refreshGaps(tx, [gap.id]);
  });
}

/** Asks a gap's messages again, each in its own scene and on today's shop, and closes it if they are answered. */
export const gapChecksChore: Chore = {
  name: "gap-checks",
  everyMs: 10_000,
  async run(app) {
    for (let gap = await nextDue(app); gap && !app.stopping.aborted; gap = await nextDue(app)) await check(app, gap);
  },
};
