import { and, eq } from "drizzle-orm";
import { caseHistory, cases } from "@/drizzle/schema/support";
import { LIMITS } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import { PRIORITIES, type Priority, type ResumePoint } from "@/lib/core/vocabulary/cases";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { HoldKind, Subject } from "@/lib/core/vocabulary/subjects";
import { lockConversation } from "@/lib/journal/conversations";
import type { Conversation } from "@/lib/journal/queries";
import { requestSummary } from "@/lib/journal/summaries/summarise";
import type { Tx } from "@/lib/platform/context";
import { addHistory, updateCase } from "./change-case";
import { atPriority, deadlinesFor, earlier } from "./deadlines";
import { imposeHold } from "./holds";
import { notifyAboutCase } from "./notifications/notify";
import { type CaseRow, IS_UNRESOLVED } from "./queries";
import { linkSubject, markPaused } from "./subjects";

export type CaseRequest = {
  conversationId: string | null;
  /** Whose case it is when it has no conversation. */
  buyerId?: string | null;
  /** A short code for why, such as "requested" or "reconciler". */
  rule: string;
  /** Shown in the console only, never in a notification. */
  title: string;
  /** Paused until staff hand it back or resolve the case. */
  subject?: Subject;
  /** What it is about, where the assistant should go on serving it. */
  concerns?: Subject;
  tag?: string;
  /** What staff need to know, which they read as a note. */
  details?: string;
  hold?: HoldKind;
  priority?: Priority;
  /** The position of the turn that triggered it. */
  turn?: number;
  /** A key that was used before changes nothing, even if its case has been resolved since. */
  dedupeKey?: string;
  resumePoint?: ResumePoint;
  by?: Staff;
};

export type OpenedCase = { caseId: string; number: number; opened: boolean };

const TITLE_CHARACTERS = 200;

/** Opens a case or adds to the open one. It takes the conversation's lock, so call it before locking an order. */
export async function openCase(tx: Tx, request: CaseRequest): Promise<OpenedCase> {
  const { conversationId, rule, subject, concerns, tag, details, hold, turn, dedupeKey, by } = request;
  const conversation = conversationId ? present(await lockConversation(tx, conversationId), "the conversation") : null;
  const repeated = dedupeKey === undefined ? undefined : await raisedUnder(tx, dedupeKey);
  if (repeated) return { ...repeated, opened: false };

  const title = truncate(request.title, TITLE_CHARACTERS);
  const priority = hold ? "urgent" : (request.priority ?? "normal");
  const { row, opened } = await findOrInsert(tx, conversation, { ...request, title, priority });
  await addHistory(tx, row, "raised", { text: title, rule, turn, by, dedupeKey });
  if (details) await addHistory(tx, row, "note", { text: details });
  if (concerns) await linkSubject(tx, row, concerns);
  if (tag && !row.tags.includes(tag)) await updateCase(tx, row.id, { tags: [...row.tags, tag] });
  if (subject) await markPaused(tx, row, subject, by);
  if (hold && !row.hold) await imposeHold(tx, row, hold, by);
  else if (opened) await notifyAboutCase(tx, row, "case_opened");
  if (conversation) await requestSummary(tx, conversation.id);
  return { caseId: row.id, number: row.number, opened };
}

async function raisedUnder(tx: Tx, dedupeKey: string): Promise<{ caseId: string; number: number } | undefined> {
  const [found] = await tx.db
    .select({ caseId: cases.id, number: cases.number })
    .from(caseHistory)
    .innerJoin(cases, eq(cases.id, caseHistory.caseId))
    .where(eq(caseHistory.dedupeKey, dedupeKey));
  return found;
}

type Raised = CaseRequest & { priority: Priority };

async function findOrInsert(
  tx: Tx,
  conversation: Conversation | null,
  request: Raised,
): Promise<{ row: CaseRow; opened: boolean }> {
  const { subject, rule, title, turn, priority, resumePoint } = request;
  const id = tx.newId("case");
  const about = subject ? `${subject.type}:${subject.id}` : (request.dedupeKey ?? id);
  const [existing] = await tx.db
    .select()
    .from(cases)
    .where(and(conversation ? eq(cases.conversationId, conversation.id) : eq(cases.about, about), IS_UNRESOLVED))
    .for("no key update");
  if (existing) return { row: await addTo(tx, existing, request), opened: false };

  const now = tx.now();
  const saved = conversation?.saved ?? 0;
  const deadlines = await deadlinesFor(tx, priority);
  const [row] = await tx.db
    .insert(cases)
    .values({
      ...{ id, title, rule, turn, priority, resumePoint, ...deadlines },
      conversationId: conversation?.id,
      buyerId: conversation?.buyerId ?? request.buyerId,
      about: conversation ? null : about,
      status: "open",
      transcriptFrom: Math.max(1, saved - LIMITS.caseTranscriptEvents + 1),
      transcriptTo: saved,
      alarmAt: earlier(deadlines.firstResponseDueAt, deadlines.resolutionDueAt),
      waitingSince: now,
      openedAt: now,
      lastActivityAt: now,
    })
    .onConflictDoNothing()
    .returning();
  // With no conversation to lock, two reports can race. The index picks one, and the other joins it.
  return row ? { row, opened: true } : findOrInsert(tx, conversation, request);
}

/** A new reason wakes the case. A more pressing one also renames it and may bring its first deadline forward. */
async function addTo(
  tx: Tx,
  row: CaseRow,
  { rule, title, turn, priority, hold, resumePoint }: Raised,
): Promise<CaseRow> {
  const woken = {
    status: "open" as const,
    snoozedUntil: null,
    waitingSince: row.waitingSince ?? tx.now(),
    resumePoint: resumePoint ?? row.resumePoint,
  };
  const graver = (hold && !row.hold) || PRIORITIES.indexOf(priority) > PRIORITIES.indexOf(row.priority);
  if (!graver) return updateCase(tx, row.id, woken);
  return updateCase(tx, row.id, {
    ...woken,
    rule,
    title,
    turn: turn ?? null,
    ...(await atPriority(tx, row, priority)),
  });
}
