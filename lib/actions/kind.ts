import type { Result } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Summary } from "@/lib/core/vocabulary/surfaces";
import type { Ctx, Tx } from "@/lib/platform/context";

declare const consent: unique symbol;

/** Made only by the machine, once the digest has matched and every bound fact has been read again under lock. */
export type Consented<Request, Snapshot> = {
  actionId: string;
  actor: Actor;
  request: Request;
  snapshot: Snapshot;
  [consent]: true;
};

/** A bound fact in a buyer's words. Facts are paired by `id` to show what changed, old beside new. */
export type BoundFact = {
  id: string;
  label: string;
  value: string;
  personal?: boolean;
  /** The id of the fact that it belongs to. When that one comes or goes, this one goes without saying. */
  detailOf?: string;
};

/** As rows of a summary, which holds only what the buyer reads. */
export function withoutIds<Row extends { id: string }>(rows: Row[]): Omit<Row, "id">[] {
  return rows.map(({ id: _, ...row }) => row);
}

/** The shop as a turn sees it: the database, with what the turn means to write laid over it. */
export type ShopView = {
  app: Ctx;
  actor: Actor;
  cart(): Promise<Cart>;
  /** The data of the writes of this type that the turn has made so far, the oldest first. */
  staged<Data>(type: string): Data[];
  /** Those of `subjects` that staff have. */
  paused(subjects: Subject[]): Promise<Subject[]>;
};

/** In an outcome, the id of the change at a connected store that the action now waits for. */
export type Submission = { submittedAs?: string };

export type ActionKind<Request extends object = object, Snapshot extends object = object, Outcome = object> = {
  /** Begins its ids. */
  prefix: string;
  /** A new proposal in the same slot invalidates the older one. */
  slot(request: Request): string;
  /** What a pause blocks. */
  subjects(request: Request): Subject[];
  /** Locks every row that `read` and `execute` rely on, in the order that `transact` names. */
  lock(tx: Tx, actor: Actor, request: Request): Promise<unknown>;
  /**
   * Checks ownership and reads every bound fact, as plain JSON that does not depend on the time of reading.
   * Run to propose and again to confirm; the machine compares. A refusal's message is for the buyer.
   */
  read(view: ShopView, request: Request): Promise<Result<Snapshot>>;
  summary(snapshot: Snapshot): Summary;
  facts(snapshot: Snapshot): BoundFact[];
  /** Commits with the action's completion and the reply. `read` has just agreed, so it cannot refuse. It runs in English. */
  execute(tx: Tx, consented: Consented<Request, Snapshot>): Promise<Outcome>;
};

/** Finds a kind by its stored name. */
export type KindOf = (name: string) => ActionKind;
