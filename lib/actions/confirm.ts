import { sql } from "drizzle-orm";
import { FOR_STAFF } from "@/lib/core/languages/speech";
import { TIMES } from "@/lib/core/limits";
import type { ActionVerdict } from "@/lib/core/vocabulary/action";
import { lockedIfLeased } from "@/lib/journal/answer";
import type { Lease } from "@/lib/journal/lease";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { sqlStatement } from "@/lib/platform/db/statement";
import { speaking } from "@/lib/platform/languages/speaking";
import { digestOf } from "./digest";
import type { ActionKind, Consented, KindOf, ShopView, Submission } from "./kind";
import {
  type ActionRow,
  ended,
  findAction,
  isOpenAction,
  type MoveValues,
  moved,
  moveValues,
  moving,
  saveAction,
  unclaimed,
} from "./machine";
import { revalidate } from "./revalidate";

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

const claim = sqlStatement<MoveValues & Record<"conversationId" | "leaseToken", string>, { id: string }>((slot) =>
  moving(slot, sql`exists (${lockedIfLeased(slot)})`),
);

/**
 * Takes an open action for execution, in a statement of its own, and returns it with the token that the turn's commit
 * needs. Null if it is not to be executed. Only the holder of the turn's lease may claim, so a claim that is found here
 * belongs to an attempt that came to nothing.
 */
export async function claimAction(
  app: Ctx,
  { conversationId, token: leaseToken }: Lease,
  action: ActionRow,
  { digest, savedAt }: Confirmation,
): Promise<ActionRow | null> {
  const now = app.now();
  if (!matches(action, digest) || isLate(action, savedAt, now)) return null;
  const claimed = moved(unclaimed(action, now), "claim", "confirmed", now, {
    claimToken: app.newId("claim"),
    claimUntil: later(now, TIMES.actionClaimMs),
  });
  const rows = await claim(app.db, { ...moveValues(action, claimed), conversationId, leaseToken });
  return rows.length > 0 ? claimed : null;
}

function identify({ id, kind, request }: ActionRow): Pick<ActionRow, "kind" | "request"> & { actionId: string } {
  return { actionId: id, kind, request };
}

function submissionOf(outcome: Submission | null): string | undefined {
  return outcome?.submittedAs;
}

/** For an action that is no longer open. */
function verdictOn(action: ActionRow, repeated: boolean): ActionVerdict {
  const { status, outcome, changes, reason } = action;
  const submittedAs = submissionOf(outcome);
  if (submittedAs) return { ...identify(action), verdict: "submitted", submittedAs, repeated };
  if (status === "completed") return { ...identify(action), verdict: status, outcome: outcome ?? {}, repeated };
  if (status === "invalidated") return { ...identify(action), verdict: status, changes: changes ?? [], reason };
  if (status === "expired" || status === "cancelled") return { ...identify(action), verdict: status };
  throw new Error("An open action has no verdict");
}

/** `action` is as it now stands, and saved. */
export type Settled = { verdict: ActionVerdict; action?: ActionRow };

async function execute(tx: Tx, view: ShopView, kind: ActionKind, claimed: ActionRow): Promise<Settled> {
  const { actor } = view;
  const { id: actionId, request, snapshot } = claimed;
  await kind.lock(tx, actor, request);
  // After the locks: staff who pause an order hold its lock too, so their pause is either seen here or comes later.
  const ending = await revalidate(view, kind, claimed);
  if (ending) {
    const { why } = ending;
    const action = await saveAction(tx, claimed, ended(unclaimed(claimed, tx.now(), why), ending, tx.now()));
    const isObstacle = why === "paused" || why === "switched_off";
    return { action, verdict: isObstacle ? { ...identify(action), verdict: why } : verdictOn(action, false) };
  }
  const consented = { actionId, actor, request, snapshot } as Consented<object, object>;
  const outcome = await speaking(FOR_STAFF, () => kind.execute(tx, consented));
  const action = await saveAction(
    tx,
    claimed,
    moved(claimed, submissionOf(outcome) ? "submit" : "commit", "executed", tx.now(), { outcome }),
  );
  return { action, verdict: verdictOn(action, false) };
}

/**
 * In the turn's commit: executes the claimed action if all that was confirmed still holds, and otherwise says why not.
 * `view` must read through `tx`, and hold nothing from before it.
 */
export async function settleConfirmation(
  tx: Tx,
  view: ShopView,
  kindOf: KindOf,
  { actionId, digest, savedAt, claimed }: Confirmation & { claimed: ActionRow | null },
): Promise<Settled> {
  const { conversationId, buyerId } = view.actor;
  const found = claimed ?? (await findAction(tx, conversationId, actionId));
  if (found?.buyerId !== buyerId) return { verdict: { verdict: "unknown" } };
  if (!matches(found, digest)) return { verdict: { ...identify(found), verdict: "wrong_digest" } };
  if (!isOpenAction(found)) return { verdict: verdictOn(found, true) };
  if (isLate(found, savedAt, tx.now())) {
    const action = await saveAction(tx, found, ended(found, { event: "expire", why: "confirmed_late" }, tx.now()));
    return { action, verdict: verdictOn(action, false) };
  }
  if (!claimed) throw new Error("The action's claim was lost");
  return execute(tx, view, kindOf(found.kind), claimed);
}

/** One that had lapsed already is just as much not going to happen, and needs no fresh summary. */
export function verdictOnDismissing(action: ActionRow | null): ActionVerdict {
  if (!action) return { verdict: "unknown" };
  return action.outcome ? verdictOn(action, true) : { ...identify(action), verdict: "cancelled" };
}
