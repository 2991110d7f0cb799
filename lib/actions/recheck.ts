import { and, eq, inArray, ne } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import type { ActionKindName, Lapse } from "@/lib/core/vocabulary/action";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { readEvents } from "@/lib/journal/queries";
import type { Tx } from "@/lib/platform/context";
import { type ActionRow, move, openActions, unclaimed } from "./machine";
import { obstacleTo, requestOf, revalidate } from "./revalidate";

type Turn = { actor: Actor; position: number; held: boolean };

/** A confirmation saved in time may be waiting behind this turn, and then it is that turn's to judge. */
async function isWaitedOn(tx: Tx, { actor, position }: Turn): Promise<boolean> {
  return (await readEvents(tx, actor.conversationId, { kinds: ["message"], after: position, limit: 1 })).length > 0;
}

async function recheck(tx: Tx, turn: Turn, action: ActionRow): Promise<void> {
  const obstacle = turn.held ? "paused" : await obstacleTo(tx, action.kind, requestOf(action));
  const difference = obstacle ? null : await revalidate(tx, turn.actor, action);
  if (obstacle || difference) await move(tx, action, "invalidate", obstacle ?? "facts_changed", difference ?? {});
  else if (action.expiresAt < tx.now() && !(await isWaitedOn(tx, turn))) await move(tx, action, "expire", "time_limit");
}

/** Ends each turn that began with open actions. Returns those of them that have ended. */
export async function recheckActions(tx: Tx, turn: Turn, actionIds: string[]): Promise<Lapse[]> {
  for (const action of await openActions(tx, turn.actor.conversationId)) {
    if (actionIds.includes(action.id)) await recheck(tx, turn, await unclaimed(tx, action));
  }
  const ended = await tx.db
    .select({ actionId: pendingActions.id, kind: pendingActions.kind, status: pendingActions.status })
    .from(pendingActions)
    .where(
      and(
        eq(pendingActions.conversationId, turn.actor.conversationId),
        inArray(pendingActions.id, actionIds),
        ne(pendingActions.status, "pending"),
      ),
    )
    .orderBy(pendingActions.proposedAt);
  return ended.flatMap(({ status, ...action }) =>
    status === "pending" || status === "executing" ? [] : [{ ...action, status }],
  );
}

/** For a buyer who gives up in words. Not consenting needs no digest. */
export async function withdrawActions(tx: Tx, actor: Actor, kinds?: ActionKindName[]): Promise<string[]> {
  const actions = (await openActions(tx, actor.conversationId)).filter(({ kind }) => kinds?.includes(kind) ?? true);
  for (const action of actions) await move(tx, await unclaimed(tx, action), "dismiss", "abandoned");
  return actions.map(({ id }) => id);
}
