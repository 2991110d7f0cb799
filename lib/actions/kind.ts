import type { Result } from "@/lib/core/result";
import type { ActionKindName, OutcomeOf, RequestOf } from "@/lib/core/vocabulary/action";
import type { Actor } from "@/lib/core/vocabulary/actor";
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

/** A bound fact in a buyer's words. Facts are paired by label to show what changed, old beside new. */
export type BoundFact = {
  label: string;
  value: string;
  personal?: boolean;
  /** The label of the fact that it belongs to. When that one comes or goes, this one goes without saying. */
  detailOf?: string;
};

export type ActionKind<Name extends ActionKindName = ActionKindName, Snapshot extends object = object> = {
  /** Begins its ids. */
  prefix: string;
  /** A new proposal in the same slot invalidates the older one. */
  slot(request: RequestOf<Name>): string;
  /** What a pause blocks. */
  subjects(request: RequestOf<Name>): Subject[];
  /** Locks every row that `read` and `execute` rely on, in the order that `transact` names. */
  lock(tx: Tx, actor: Actor, request: RequestOf<Name>): Promise<unknown>;
  /**
   * Checks ownership and reads every bound fact, as plain JSON that does not depend on the time of reading.
   * Run to propose and again to confirm; the machine compares. A refusal's message is for the buyer.
   */
  read(ctx: Ctx, actor: Actor, request: RequestOf<Name>): Promise<Result<Snapshot>>;
  summary(snapshot: Snapshot): Summary;
  facts(snapshot: Snapshot): BoundFact[];
  /** Commits with the action's completion and the reply. `read` has just agreed, so it cannot refuse. */
  execute(tx: Tx, consented: Consented<RequestOf<Name>, Snapshot>): Promise<OutcomeOf<Name>>;
};
