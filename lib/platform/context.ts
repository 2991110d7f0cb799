import type { Logger } from "pino";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import type { Database } from "./db/connect";
import type { Live } from "./live/live";
import type { Environment } from "./settings/environment";

/** Named places where a test or the crash drill stops a process. Nothing over HTTP can reach them. */
export type CrashPoint =
  | "after_capture"
  | "after_understanding"
  | "after_action_claim"
  | "after_decision"
  | "before_turn_commit"
  | "before_acknowledgement"
  | "after_store_write"
  | "after_outside_call"
  | "before_summary_commit";

/** What a process has one of: models, caches and meters. `server/services.ts` makes them and adds their types here. */
// biome-ignore lint/suspicious/noEmptyInterface: most of its members belong to folders above this one
export interface Services {}

/** All that a function needs from outside itself. The process's root context is called `app`. */
export type Ctx = {
  /** The pool, or the transaction that this context belongs to. */
  db: Database;
  /** For capture alone, so that a slow import or a hot product cannot starve it. */
  captureDb: Database;
  /** What tools read through. It is the main pool, but in tests one that refuses every write. */
  toolDb: Database;
  services: Services;
  /** Only in a rehearsal. Whatever is read through `underDraft` is then as if this had been saved. */
  draft?: Draft;
  env: Environment;
  log: Logger;
  live: Live;
  /** The database's clock, which every replica follows. */
  now(): Date;
  newId(prefix: string): string;
  /** Runs once the transaction has committed, or at once outside one. It must not throw. */
  afterCommit(effect: () => void): void;
  /** Work that outlives its request, and does not keep its buyer's speech. A failure is logged, and closing waits for it. */
  background(what: string, work: (app: Ctx) => Promise<unknown>): void;
  /** Aborted when the process begins to stop. */
  stopping: AbortSignal;
  crashPoint(name: CrashPoint): Promise<void>;
};

/** A context inside a transaction. Only `transact` makes one. */
export type Tx = Ctx & { readonly inTransaction: true };

export function later(from: Date, ms: number): Date {
  return new Date(from.getTime() + ms);
}
