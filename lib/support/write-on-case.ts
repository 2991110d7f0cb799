import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { events } from "@/drizzle/schema/journal";
import type { Seen } from "@/lib/core/contracts/cases";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { append } from "@/lib/journal/append";
import { describeFile } from "@/lib/journal/attachments/queries";
import type { Ctx, Tx } from "@/lib/platform/context";
import { maskCards } from "@/lib/platform/redaction/cards";
import { CASE_TAKEN, claimCase } from "./assignment";
import { addHistory, CASE_RESOLVED, updateCase, withCase } from "./change-case";
import type { CaseRow } from "./queries";
import { awaitReading } from "./read-marks";
import { NO_CONVERSATION } from "./reply-files";

type Writing = { eventId: string; kind: "reply" | "note"; text: string; seen?: Seen; attachmentId?: string };
type Written = { outcome: "accepted" | "duplicate"; position: number | null };

/** A repeat under the same event id saves and sends nothing more, even if the case was resolved in between. */
export function writeOnCase(ctx: Ctx, caseId: string, staff: Staff, writing: Writing): Promise<Result<Written>> {
  const { eventId, kind, attachmentId } = writing;
  const text = maskCards(writing.text);
  return withCase<Written>(ctx, caseId, async (tx, row) => {
    const { conversationId } = row;
    if (attachmentId && kind === "note") return refuse("invalid", "file_on_note", "Only a reply can carry a file.");
    if (!conversationId) {
      if (kind === "reply") return NO_CONVERSATION;
      const added = await addHistory(tx, row, "note", { text, by: staff, dedupeKey: `note:${caseId}:${eventId}` });
      return ok({ outcome: added ? "accepted" : "duplicate", position: null });
    }
    const obstacle = kind === "reply" && (await obstacleTo(tx, { ...row, conversationId }, staff, writing.seen));
    if (obstacle && !(await wasSaved(tx, conversationId, eventId))) return obstacle;
    const file = attachmentId ? await describeFile(tx, { id: attachmentId, conversationId }) : undefined;
    if (file === null)
      return refuse("invalid", "unknown_file", "That file is not kept for this case. Attach it again.");
    const body = { text, staff: { id: staff.id, name: staff.name }, ...(file && { surfaces: [file] }) };
    const saved = await append(tx, {
      conversationId,
      eventId,
      author: "staff",
      kind: kind === "reply" ? "said" : "note",
      body,
    });
    if (!saved.ok) return saved;
    const { outcome, event } = saved.value;
    if (outcome === "accepted" && kind === "reply") {
      await recordReply(tx, row, staff, event.position);
      await awaitReading(tx, conversationId, event.position);
    }
    return ok({ outcome, position: event.position });
  });
}

/** Judged under the case's lock, so of two who answer the same message at once, one is told of the other. */
async function obstacleTo(
  tx: Tx,
  row: CaseRow & { conversationId: string },
  staff: Staff,
  seen?: Seen,
): Promise<Refusal | null> {
  if (row.status === "resolved") return CASE_RESOLVED;
  if (!seen) return null;
  const byOthers = and(
    eq(events.conversationId, row.conversationId),
    gt(events.position, seen.position),
    inArray(events.kind, ["message", "said", "note"]),
    sql`${events.body} #>> '{staff,id}' is distinct from ${staff.id}`,
  );
  if ((await tx.db.$count(events, byOthers)) > 0)
    return refuse("conflict", "thread_moved", "Someone else wrote in this thread first.");
  return [null, staff.id, seen.assigneeId].includes(row.assigneeId) ? null : CASE_TAKEN;
}

async function wasSaved(tx: Tx, conversationId: string, eventId: string): Promise<boolean> {
  const same = and(eq(events.conversationId, conversationId), eq(events.eventId, eventId), eq(events.author, "staff"));
  return (await tx.db.$count(events, same)) > 0;
}

async function recordReply(tx: Tx, row: CaseRow, staff: Staff, position: number): Promise<void> {
  await updateCase(tx, row.id, {
    staffRepliedAt: position,
    waitingSince: null,
    firstRespondedAt: row.firstRespondedAt ?? tx.now(),
    // No alarm means that the resolution deadline has been reported as missed already.
    alarmAt: row.alarmAt && row.resolutionDueAt,
  });
  // Whoever answers a free case takes it. An agent's claim on a hold is refused, and the reply stands.
  if (row.assigneeId === null) await claimCase(tx, row.id, staff);
}
