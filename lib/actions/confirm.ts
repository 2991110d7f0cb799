import { TIMES } from "@/lib/core/limits";
import type { ActionKindName, ActionVerdict, OutcomeOf, RequestOf } from "@/lib/core/vocabulary/action";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { lockConversation } from "@/lib/journal/conversations";
import type { Lease } from "@/lib/journal/lease";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { digestOf } from "./digest";
import type { Consented } from "./kind";
import { type ActionRow, findAction, move, unclaimed } from "./machine";
import { kindOf, obstacleTo, requestOf, revalidate } from "./revalidate";

/** A confirmation as the journal saved it. */
export type Confirmation = { actionId: string; digest: string; savedAt: Date };

/** Judged when the buyer's tap was saved, so that a slow recovery does not cost them their consent. */
function isLate(action: ActionRow, savedAt: Date, now: Date): boolean {
  return savedAt > action.expiresAt || now > later(action.expiresAt, TIMES.confirmationGraceMs);
}

/** The stored row must still give its own digest: nothing that was shown can have been edited since. */
function matches(action: ActionRow, digest: string): boolean {
  return action.digest === digest && digestOf(action) === digest;
}

/**
 * Takes a pending action for execution, in a short transaction of its own. Returns the token that the turn's
 * commit needs, or null where there is nothing to execute. Only the holder of the turn's lease may claim,
 * so a claim that is found here belongs to an attempt that died.
 */
export function claimAction(
  app: Ctx,
  lease: Lease,
  { actionId, digest, savedAt }: Confirmation,
): Promise<string | null> {
  return transact(app, async (tx) => {
    if ((await lockConversation(tx, lease.conversationId))?.leaseToken !== lease.token) return null;
    const found = await findAction(tx, lease.conversationId, actionId);
    if (!found || !matches(found, digest)) return null;
    const action = await unclaimed(tx, found);
    if (action.status !== "pending" || isLate(action, savedAt, tx.now())) return null;
    const claimToken = tx.newId("claim");
    await move(tx, action, "claim", "confirmed", { claimToken, claimUntil: later(tx.now(), TIMES.actionClaimMs) });
    return claimToken;
  });
}

function identify(action: ActionRow): { actionId: string; kind: ActionKindName; request: RequestOf<ActionKindName> } {
  return { actionId: action.id, kind: action.kind, request: requestOf(action) };
}

/** For an action that has ended. */
function verdictOn(action: ActionRow, repeated: boolean): ActionVerdict {
  const { status, outcome, changes, reason } = action;
  if (status === "completed")
    return { ...identify(action), verdict: status, outcome: outcome as OutcomeOf<ActionKindName>, repeated };
  if (status === "invalidated") return { ...identify(action), verdict: status, changes: changes ?? [], reason };
  if (status === "expired" || status === "cancelled") return { ...identify(action), verdict: status };
  throw new Error("An open action has no verdict");
}

async function execute(tx: Tx, actor: Actor, action: ActionRow): Promise<ActionVerdict> {
  const kind = kindOf(action.kind);
  const request = requestOf(action);
  await kind.lock(tx, actor, request);
  // After the locks: staff who pause an order hold its lock too, so their pause is either seen here or comes later.
  const obstacle = await obstacleTo(tx, action.kind, request);
  if (obstacle) {
    await move(tx, await unclaimed(tx, action, obstacle), "invalidate", obstacle);
    return { ...identify(action), verdict: obstacle };
  }
  const difference = await revalidate(tx, actor, action);
  if (difference)
    return verdictOn(
      await move(tx, await unclaimed(tx, action, "facts_changed"), "invalidate", "facts_changed", difference),
      false,
    );
  const consented = { actionId: action.id, actor, request, snapshot: action.snapshot } as Consented<
    typeof request,
    object
  >;
  return verdictOn(await move(tx, action, "commit", "executed", { outcome: await kind.execute(tx, consented) }), false);
}

/** In the turn's commit: executes the claimed action if all that was confirmed still holds, and otherwise says why not. */
export async function settleConfirmation(
  tx: Tx,
  actor: Actor,
  confirmation: Confirmation,
  claimToken: string | null,
): Promise<ActionVerdict> {
  const action = await findAction(tx, actor.conversationId, confirmation.actionId);
  if (!action || action.buyerId !== actor.buyerId) return { verdict: "unknown" };
  if (!matches(action, confirmation.digest)) return { ...identify(action), verdict: "wrong_digest" };
  if (action.status !== "pending" && action.status !== "executing") return verdictOn(action, true);
  if (isLate(action, confirmation.savedAt, tx.now()))
    return verdictOn(await move(tx, await unclaimed(tx, action), "expire", "confirmed_late"), false);
  if (claimToken === null || action.claimToken !== claimToken) throw new Error("The action's claim was lost");
  return execute(tx, actor, action);
}

export async function dismissAction(tx: Tx, actor: Actor, actionId: string): Promise<ActionVerdict> {
  const found = await findAction(tx, actor.conversationId, actionId);
  if (!found) return { verdict: "unknown" };
  const action = await unclaimed(tx, found);
  if (action.status === "completed") return verdictOn(action, true);
  if (action.status === "pending") await move(tx, action, "dismiss", "dismissed");
  // One that had lapsed already is just as much not going to happen, and needs no fresh summary.
  return { ...identify(action), verdict: "cancelled" };
}
