import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { CaseStatus, HistoryKind, Priority, ResumePoint } from "@/lib/core/vocabulary/cases";
import type { DestinationType, NotificationKind } from "@/lib/core/vocabulary/notifications";
import type { HoldKind, Subject } from "@/lib/core/vocabulary/subjects";
import { instant } from "./columns";
import { buyers, staffMembers } from "./identity";
import { conversations } from "./journal";

export const cases = pgTable(
  "cases",
  {
    id: text().primaryKey(),
    number: integer().generatedAlwaysAsIdentity().unique(),
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    buyerId: text().references(() => buyers.id, { onDelete: "cascade" }),
    /** For a case with no conversation: what it is about, so that a second report joins the first. */
    about: text(),
    title: text().notNull(),
    /** The rule that opened it, or that last made it more pressing, and the turn at which it did. */
    rule: text().notNull(),
    turn: integer(),
    status: text().$type<CaseStatus>().notNull(),
    priority: text().$type<Priority>().notNull(),
    hold: text().$type<HoldKind>(),
    assigneeId: text().references(() => staffMembers.id),
    tags: text().array().notNull().default([]),
    /** The handed-over transcript is the journal's events from here to `transcriptTo`, never a copy. */
    transcriptFrom: integer().notNull(),
    transcriptTo: integer().notNull(),
    resumePoint: jsonb().$type<ResumePoint>(),
    /** The position of the last staff reply. */
    staffRepliedAt: integer(),
    /** Set while the next word is owed by staff. */
    waitingSince: instant(),
    snoozedUntil: instant(),
    firstResponseDueAt: instant().notNull(),
    firstRespondedAt: instant(),
    resolutionDueAt: instant().notNull(),
    /** The nearest deadline that has been neither met nor reported as missed. */
    alarmAt: instant(),
    resolvedAt: instant(),
    /** The `resolvedAt` at which its words were copied to `case_words`. While they differ, a search reads the journal. */
    wordsKeptFor: instant(),
    /** 1 to 5. */
    rating: integer(),
    openedAt: instant().notNull(),
    lastActivityAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex("cases_one_open_per_conversation").on(table.conversationId).where(sql`${table.status} <> 'resolved'`),
    uniqueIndex("cases_one_open_per_matter").on(table.about).where(sql`${table.status} <> 'resolved'`),
    index().on(table.conversationId),
    index().on(table.buyerId),
    index().on(table.status, table.number),
    index().on(table.assigneeId).where(sql`${table.status} <> 'resolved'`),
    index().on(table.resolvedAt, table.number).where(sql`${table.status} = 'resolved'`),
    index().on(table.openedAt),
    index().on(table.firstRespondedAt).where(sql`${table.firstRespondedAt} is not null`),
    index("cases_words_not_kept")
      .on(table.number)
      .where(sql`(${table.wordsKeptFor} = ${table.resolvedAt}) is not true`),
    index("cases_tags").using("gin", table.tags),
    index().on(table.alarmAt).where(sql`${table.alarmAt} is not null`),
    index().on(table.snoozedUntil).where(sql`${table.snoozedUntil} is not null`),
  ],
);

const caseId = () =>
  text()
    .notNull()
    .references(() => cases.id, { onDelete: "cascade" });

/** A resolved case's title and messages in lower case, for the inbox's search. Indexing the journal would slow every turn. */
export const caseWords = pgTable("case_words", { caseId: caseId().primaryKey(), words: text().notNull() }, (table) => [
  index("case_words_search").using("gin", sql`${table.words} gin_trgm_ops`),
]);

/** What a case is about. A row stays when its subject is handed back or the case is resolved. */
export const caseSubjects = pgTable(
  "case_subjects",
  {
    caseId: caseId(),
    type: text().$type<Subject["type"]>().notNull(),
    subjectId: text().notNull(),
    paused: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.caseId, table.type, table.subjectId] }), index().on(table.subjectId)],
);

export type HistoryDetail = {
  /** A title, a reason or a note: it may be personal. */
  text?: string;
  rule?: string;
  turn?: number;
  hold?: HoldKind;
  subject?: Subject;
  assigneeName?: string;
  until?: string;
  deadline?: "first_response" | "resolution";
  rating?: number;
};

export const caseHistory = pgTable(
  "case_history",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    caseId: caseId(),
    kind: text().$type<HistoryKind>().notNull(),
    staffId: text().references(() => staffMembers.id),
    detail: jsonb().$type<HistoryDetail>().notNull(),
    /** The conversation's last position at the time, which places the entry in the thread. */
    afterPosition: integer().notNull(),
    dedupeKey: text().unique(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.caseId, table.id)],
);

export const caseViewers = pgTable(
  "case_viewers",
  {
    caseId: caseId(),
    staffId: text()
      .notNull()
      .references(() => staffMembers.id),
    typing: boolean().notNull(),
    seenAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.caseId, table.staffId] })],
);

/** How far the buyer has read, and the staff replies past that which are waiting to be emailed. */
export const readMarks = pgTable(
  "read_marks",
  {
    conversationId: text()
      .primaryKey()
      .references(() => conversations.id, { onDelete: "cascade" }),
    read: integer().notNull().default(0),
    emailed: integer().notNull().default(0),
    lastStaffReply: integer().notNull().default(0),
    emailDueAt: instant(),
  },
  (table) => [index().on(table.emailDueAt).where(sql`${table.emailDueAt} is not null`)],
);

export const savedReplies = pgTable("saved_replies", {
  id: text().primaryKey(),
  name: text().notNull().unique(),
  text: text().notNull(),
  updatedAt: instant().notNull(),
});

export const destinations = pgTable("notification_destinations", {
  id: text().primaryKey(),
  type: text().$type<DestinationType>().notNull(),
  name: text().notNull(),
  /** An email address or a URL. A Slack URL is itself a credential. */
  target: text().notNull(),
  /** Signs a webhook's requests. */
  secret: text(),
  kinds: text().array().$type<NotificationKind[]>().notNull(),
  enabled: boolean().notNull(),
  createdAt: instant().notNull(),
});
