import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { gapMessages, gaps } from "@/drizzle/schema/insights";
import type { Tx } from "@/lib/platform/context";
import { mapPaced, yieldToEventLoop } from "@/lib/platform/pace";
import type { GapMessage } from "./describe-misses";
import { isAt } from "./find-misses";
import { Grouping } from "./grouping";
import { sameMessage } from "./read-turns";
import { lockGaps, refreshGaps } from "./refresh";
import { fromStored, toStored } from "./sketch";

/** A new wording is compared with this many gaps, those last asked about. A known one always goes where it went before. */
const GAPS_COMPARED = 3000;

async function readGrouping(tx: Tx): Promise<Grouping> {
  const { id, weight, matter, vector, encoder, stems, thingness } = gaps;
  const kept = sql<boolean>`${gaps.dismissed} or ${gaps.remedy} is not null or ${gaps.closedAt} is not null`;
  const rows = await tx.db
    .select({ id, weight, kept, sketch: { matter, vector, encoder, stems, thingness } })
    .from(gaps)
    .orderBy(desc(gaps.lastAt))
    .limit(GAPS_COMPARED);
  return new Grouping(await mapPaced(rows, (row) => ({ ...row, sketch: fromStored(row.sketch) })));
}

async function gapsByWording(tx: Tx, messages: readonly GapMessage[]): Promise<Map<string, string>> {
  const rows = await tx.db.execute<{ wording: string; gap: string | null }>(sql`
    select wording, (select m.gap_id from ${gapMessages} m where m.wording = given.wording limit 1) as gap
    from unnest(${sql.param(messages.map(({ wording }) => wording))}::text[]) given (wording)`);
  return new Map(rows.flatMap(({ wording, gap }) => (gap ? [[wording, gap]] : [])));
}

/** Erasure blanks a turn and takes the lock in one transaction, so under the lock a turn is blank or will be forgotten. */
async function notErased(tx: Tx, messages: readonly GapMessage[]): Promise<GapMessage[]> {
  const standing = await tx.db
    .select({ conversationId: decisions.conversationId, position: decisions.position })
    .from(decisions)
    .where(and(isAt(decisions, messages), isNotNull(decisions.detail)));
  return messages.filter((message) => standing.some((turn) => sameMessage(turn, message)));
}

/** Puts each message in the gap that it belongs to, or in a new one. One that is filed already only gains its case. */
export async function fileMessages(tx: Tx, given: readonly GapMessage[]): Promise<void> {
  await lockGaps(tx);
  const messages = await notErased(tx, given);
  const known = await gapsByWording(tx, messages);
  const grouping = messages.every(({ wording }) => known.has(wording)) ? new Grouping([]) : await readGrouping(tx);
  const placed: [GapMessage, string][] = [];
  for (const message of messages) {
    await yieldToEventLoop();
    const id = known.get(message.wording) ?? tx.newId("gap");
    if (!known.has(message.wording)) grouping.add(id, message.sketch);
    known.set(message.wording, id);
    placed.push([message, id]);
  }
  const touched: string[] = [];
  for (const [{ sketch, ...message }, id] of placed) {
    const [gapId, stored] = [grouping.homeOf(id), toStored(sketch)];
    await tx.db
      .insert(gaps)
      .values({ id: gapId, ...stored, kind: message.kind, lastAt: message.at })
      .onConflictDoNothing();
    const filed = await tx.db
      .insert(gapMessages)
      .values({ ...message, ...stored, gapId })
      .onConflictDoUpdate({
        target: [gapMessages.conversationId, gapMessages.position],
        set: { caseId: sql`coalesce(excluded.case_id, ${gapMessages.caseId})` },
      })
      .returning({ gapId: gapMessages.gapId });
    touched.push(gapId, ...filed.map((row) => grouping.homeOf(row.gapId)));
  }
  const merged = await tx.db
    .select({ id: gaps.id })
    .from(gaps)
    .where(inArray(gaps.id, [...grouping.mergedInto.keys()]));
  for (const { id } of merged)
    await tx.db
      .update(gapMessages)
      .set({ gapId: grouping.homeOf(id) })
      .where(eq(gapMessages.gapId, id));
  await refreshGaps(tx, [...touched, ...merged.map(({ id }) => id)]);
}
