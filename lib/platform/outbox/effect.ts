import type { z } from "zod";
import type { Ctx, Tx } from "@/lib/platform/context";

/** A kind of work outside the database. Those who ask for it need only this; its handler may live elsewhere. */
export type Effect<Payload extends object> = { kind: string; payload: z.ZodType<Payload> };

/** `reason` is shown to staff and must hold nothing personal. */
export type Attempt<Done> =
  | { outcome: "done"; result: Done }
  /** It certainly did not happen, and may work later. */
  | { outcome: "retry"; reason: string; afterMs?: number }
  /** It may or may not have happened. */
  | { outcome: "unknown"; reason: string; afterMs?: number }
  | { outcome: "failed"; reason: string };

/** `id` is the same on every attempt: it is the idempotency key. */
export type EffectRun<Payload> = { id: string; payload: Payload; attempt: number; createdAt: Date };

export type EffectHandler<Payload extends object = object, Done extends object = object> = {
  effect: Effect<Payload>;
  /** Outside any transaction, and well within a minute. A throw counts as an unknown outcome. */
  perform(app: Ctx, run: EffectRun<Payload>): Promise<Attempt<Done>>;
  /** A look-up answers `retry` only when it has found that nothing happened. */
  whenUnknown: "await-status" | "resend" | { lookUp(app: Ctx, run: EffectRun<Payload>): Promise<Attempt<Done>> };
  /** Runs when another effect of its saga fails for good, and usually enqueues the opposite effect. */
  undo: "irreversible" | { with(tx: Tx, payload: Payload, result: Done): Promise<void> };
  /** These commit together with the outbox row's new status. */
  onDone?(tx: Tx, payload: Payload, result: Done): Promise<void>;
  /** `notUndone` names the kinds of effect in its saga that happened and cannot be taken back. */
  onFailed?(tx: Tx, payload: Payload, failure: { reason: string; notUndone: string[] }): Promise<void>;
  /** For a payload that is personal, and belongs to no conversation or order: it is blanked once the effect is done. */
  forgetsPayload?: true;
  /** 8 unless given. */
  maxAttempts?: number;
};

export type EffectHandlers = ReadonlyMap<string, EffectHandler>;
