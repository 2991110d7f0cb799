import { and, eq, getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import type { Ctx, Tx } from "@/lib/platform/context";
import { jsonObject, type Slots, sqlStatement } from "@/lib/platform/db/statement";
import { publish } from "@/lib/platform/live/publish";

export type ActionRow = typeof pendingActions.$inferSelect;
export type ActionEvent =
  "claim" | "dismiss" | "expire" | "invalidate" | "commit" | "recover" | "submit" | "shown" | "refused";

const TRANSITIONS: Record<ActionStatus, Partial<Record<ActionEvent, ActionStatus>>> = {
  pending: { claim: "executing", dismiss: "cancelled", expire: "expired", invalidate: "invalidated" },
  // An executing action has written nothing yet, since its write commits with `commit`. So it can go back.
  executing: { commit: "completed", recover: "pending", submit: "submitted" },
  // Its write belongs to a connected store, and it ends as that does.
  submitted: { shown: "completed", refused: "failed" },
  completed: {},
  failed: {},
  cancelled: {},
  expired: {},
  invalidated: {},
};

type Fields = Partial<Pick<ActionRow, "claimToken" | "claimUntil" | "outcome" | "changes" | "reason">>;

/** The only way an action's status changes. */
export function moved(action: ActionRow, event: ActionEvent, why: string, at: Date, fields: Fields = {}): ActionRow {
  const status = TRANSITIONS[action.status][event];
  if (!status) throw new Error(`An action that is ${action.status} cannot ${event}`);
  const history = [...action.history, { status, at: at.toISOString(), why }];
  return { ...action, status, history, claimToken: null, claimUntil: null, ...fields };
}

/** Puts back an action whose claim came to nothing. */
export function unclaimed(action: ActionRow, at: Date, why = "claim_abandoned"): ActionRow {
  return action.status === "executing" ? moved(action, "recover", why, at) : action;
}

/** An open action's end, other than by being executed. */
export type Ending = { event: "dismiss" | "expire" | "invalidate"; why: string } & Pick<Fields, "changes" | "reason">;

export function ended(action: ActionRow, { event, why, changes = null, reason = null }: Ending, at: Date): ActionRow {
  return moved(unclaimed(action, at), event, why, at, { changes, reason });
}

export function isOpenAction({ status }: ActionRow): boolean {
  return status === "pending" || status === "executing";
}

export type MoveValues = Record<"id" | "after", string> & Pick<ActionRow, "status" | "claimToken">;

export function moveValues({ id, status, claimToken }: ActionRow, after: ActionRow): MoveValues {
  const { request: _, snapshot: __, summary: ___, ...changing } = after;
  return { id, status, claimToken, after: JSON.stringify(changing) };
}

/** Saves a move, if the action still has the status and the claim that it was moved from. */
export function moving(slot: Slots<MoveValues>, onlyIf: SQL = sql`true`): SQL {
  return sql`
    update ${pendingActions} set (status, history, claim_token, claim_until, outcome, changes, reason) = (
      select * from jsonb_to_record(${slot("after")}) as after(status text, history jsonb, "claimToken" text,
        "claimUntil" timestamptz, outcome jsonb, changes jsonb, reason text))
    where id = ${slot("id")} and status = ${slot("status")} and claim_token is not distinct from ${slot("claimToken")}
      and ${onlyIf}
    returning id`;
}

const update = sqlStatement<MoveValues, { id: string }>(moving);

/** A turn decides before it commits. Its moves are dated with the rest of its writes, such as the case that caused them. */
function datedNow(tx: Tx, before: ActionRow, { history, ...action }: ActionRow): ActionRow {
  const at = tx.now().toISOString();
  return { ...action, history: history.map((move, index) => (index < before.history.length ? move : { ...move, at })) };
}

/** Saves a new action, or a move of `before`. The caller holds its conversation's lock, as every writer of an action does. */
export async function saveAction(tx: Tx, before: ActionRow | undefined, decided: ActionRow): Promise<ActionRow> {
  if (decided === before) return decided;
  const after = before ? datedNow(tx, before, decided) : decided;
  if (!before) await tx.db.insert(pendingActions).values(after);
  else if ((await update(tx.db, moveValues(before, after))).length === 0)
    throw new Error("An action changed without its conversation's lock");
  publish(tx, "actions");
  return after;
}

/** Written as literals, so that the planner can use the partial index. */
export const IS_OPEN = sql`${pendingActions.status} in ('pending', 'executing')`;

/** A JSON list for `actionOfJson`, the oldest first. */
export function openActionRows(conversationId: SQLWrapper): SQL {
  return sql`(
    select coalesce(json_agg(${jsonObject(getTableColumns(pendingActions))} order by ${pendingActions.proposedAt}), '[]')
    from ${pendingActions} where ${pendingActions.conversationId} = ${conversationId} and ${IS_OPEN})`;
}

export function actionOfJson(row: ActionRow): ActionRow {
  const { expiresAt, createdAt, claimUntil } = row;
  return {
    ...row,
    ...{ expiresAt: new Date(expiresAt), createdAt: new Date(createdAt) },
    claimUntil: claimUntil && new Date(claimUntil),
  };
}

/** An id from another conversation finds nothing. */
export async function findAction(ctx: Ctx, conversationId: string, id: string): Promise<ActionRow | null> {
  const [row] = await ctx.db
    .select()
    .from(pendingActions)
    .where(and(eq(pendingActions.id, id), eq(pendingActions.conversationId, conversationId)));
  return row ?? null;
}

/** The caller holds the conversation's lock. One that has ended already stays as it is. */
export async function endSubmitted(
  tx: Tx,
  conversationId: string,
  id: string,
  event: "shown" | "refused",
  why: string,
): Promise<void> {
  const action = await findAction(tx, conversationId, id);
  if (action?.status === "submitted") await saveAction(tx, action, moved(action, event, why, tx.now()));
}
