import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import type { Json } from "@/lib/core/json";
import type { Command } from "@/lib/core/vocabulary/command";
import type {
  CompositionPart,
  Discovery,
  InterpreterRecord,
  Scene,
  Timings,
  ToolRunStatus,
  Trigger,
} from "@/lib/core/vocabulary/decision";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { Blocker, Checkpoint, Goal, GoalStatus } from "@/lib/core/vocabulary/goals";
import type { Entity, IntentName, ScoredIntent } from "@/lib/core/vocabulary/intents";
import type { RejectedPatch } from "@/lib/core/vocabulary/patches";
import type { RequestRecord } from "@/lib/core/vocabulary/reading";
import type { State } from "@/lib/core/vocabulary/state";
import type { WordingRef } from "@/lib/core/vocabulary/wordings";
import { instant } from "./columns";
import { conversations } from "./journal";

const conversationId = () =>
  text()
    .notNull()
    .references(() => conversations.id, { onDelete: "cascade" });

export const conversationStates = pgTable(
  "conversation_states",
  {
    conversationId: conversationId(),
    /** The position of the turn that made it. Version 0 is the empty state, which is not stored. */
    version: integer().notNull(),
    state: jsonb().$type<State>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.version] })],
);

/** The part of a decision that is only ever read whole. */
export type DecisionDetail = {
  trigger: Trigger;
  scene: Omit<Scene, "state">;
  intents: ScoredIntent[];
  entities: Entity[];
  /** Only where words were read, and not in turns of version 0.1. */
  requests?: RequestRecord[];
  /** Every command that ran, those handed on by flows included. */
  commands: Command[];
  /** Their values are in the next state. */
  acceptedPatches: { op: string; path: string }[];
  rejectedPatches: RejectedPatch[];
  /** The goals that this turn changed, as it left them. The scene has them as it found them. */
  changedGoals: Goal[];
  composition: CompositionPart[];
  /** The owner's, where any were said. */
  wordings?: WordingRef[];
  discovery: Discovery | null;
  interpreter: InterpreterRecord | null;
  engine: number;
  attempts: number;
  timings: Timings;
};

export const decisions = pgTable(
  "conversation_decisions",
  {
    conversationId: conversationId(),
    /** Of the input that it answers. */
    position: integer().notNull(),
    session: integer().notNull(),
    intent: text().$type<IntentName>(),
    failure: text().$type<Failure>(),
    previousState: integer().notNull(),
    nextState: integer().notNull(),
    replyPosition: integer(),
    /** Null once erased. */
    detail: jsonb().$type<DecisionDetail>(),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.position] }),
    index().on(table.conversationId, table.session, table.position),
    index().on(table.at),
    index().on(table.intent, table.at).where(sql`${table.intent} is not null`),
    index().on(table.failure, table.at).where(sql`${table.failure} is not null`),
  ],
);

export const goals = pgTable(
  "conversation_goals",
  {
    id: text().primaryKey(),
    conversationId: conversationId(),
    kind: text().notNull(),
    key: text().notNull(),
    status: text().$type<GoalStatus>().notNull(),
    parentId: text(),
    label: text().notNull(),
    checkpoint: jsonb().$type<Checkpoint>().notNull(),
    blockers: jsonb().$type<Blocker[]>().notNull(),
    offered: boolean().notNull(),
    /** The positions of the turns that opened it and last worked on it. */
    openedAt: integer().notNull(),
    touchedAt: integer().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.conversationId, table.openedAt),
    index("conversation_goals_open")
      .on(table.conversationId)
      .where(sql`${table.status} in ('active', 'paused', 'blocked')`),
    index().on(table.createdAt, table.id),
    index().on(table.kind, table.createdAt, table.id),
    index().on(table.status, table.createdAt, table.id),
  ],
);

export const toolRuns = pgTable(
  "conversation_tool_runs",
  {
    conversationId: conversationId(),
    /** Of its decision. */
    position: integer().notNull(),
    number: integer().notNull(),
    goalId: text(),
    tool: text().notNull(),
    status: text().$type<ToolRunStatus>().notNull(),
    /** One object, because the driver would read a bare JSON string such as "10.50" back as a number. Null once erased. */
    exchange: jsonb().$type<{ input: Json; output: Json; write?: true }>(),
    paused: boolean().notNull(),
    ms: real().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.position, table.number] })],
);
