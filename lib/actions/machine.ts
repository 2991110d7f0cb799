import { and, eq, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import type { Ctx, Tx } from "@/lib/platform/context";
import { statement } from "@/lib/platform/db/statement";
import { publish } from "@/lib/platform/live/publish";

export type ActionRow = typeof pendingActions.$inferSelect;
export type ActionEvent = "claim" | "dismiss" | "expire" | "invalidate" | "commit" | "recover";

const TRANSITIONS: Record<ActionStatus, Partial<Record<ActionEvent, ActionStatus>>> = {
  pending: { claim: "executing", dismiss: "cancelled", expire: "expired", invalidate: "invalidated" },
  // An executing action has written nothing yet, since its write commits with `commit`. So it can go back.
  executing: { commit: "completed", recover: "pending" },
  completed: {},
  cancelled: {},
  expired: {},
  invalidated: {},
};

type Fields = Partial<Pick<ActionRow, "claimToken" | "claimUntil" | "outcome" | "changes" | "reason">>;

/** The only way an action's status changes. The caller holds its conversation's lock, as every writer of an action does. */
export async function move(
  tx: Tx,
  action: ActionRow,
  event: ActionEvent,
  why: string,
  fields: Fields = {},
): Promise<ActionRow> {
  const status = TRANSITIONS[action.status][event];
  if (!status) throw new Error(`An action that is ${action.status} cannot ${event}`);
  const history = [...action.history, { status, at: tx.now().toISOString(), why }];
  const [moved] = await tx.db
    .update(pendingActions)
    .set({ status, history, claimToken: null, claimUntil: null, ...fields })
    .where(and(eq(pendingActions.id, action.id), eq(pendingActions.status, action.status)))
    .returning();
  if (!moved) throw new Error("An action changed without its conversation's lock");
  publish(tx, "actions");
  return moved;
}

/** Puts back an action whose claim came to nothing. */
export async function unclaimed(tx: Tx, action: ActionRow, why = "claim_abandoned"): Promise<ActionRow> {
  return action.status === "executing" ? move(tx, action, "recover", why) : action;
}

/** Written as literals, so that the planner can use the partial index. */
export const IS_OPEN = sql`${pendingActions.status} in ('pending', 'executing')`;

const selectOpen = statement<{ conversationId: string }>()((db, slot) =>
  db
    .select()
    .from(pendingActions)
    .where(and(eq(pendingActions.conversationId, slot("conversationId")), IS_OPEN))
    .orderBy(pendingActions.proposedAt),
);

/** The oldest first. */
export function openActions(ctx: Ctx, conversationId: string): Promise<ActionRow[]> {
  return selectOpen(ctx.db, { conversationId });
}

/** An id from another conversation finds nothing. */
export async function findAction(ctx: Ctx, conversationId: string, id: string): Promise<ActionRow | null> {
  const [row] = await ctx.db
    .select()
    .from(pendingActions)
    .where(and(eq(pendingActions.id, id), eq(pendingActions.conversationId, conversationId)));
  return row ?? null;
}
