import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { conversationStates, type DecisionDetail, decisions, goals, toolRuns } from "@/drizzle/schema/assistant";
import { cartChanges, cartSaving } from "@/lib/commerce/cart/edit";
import { speech } from "@/lib/core/languages/speech";
import { ENGINE_VERSION, type Scene } from "@/lib/core/vocabulary/decision";
import { type Answered, type AnswerValues, answering, answerTo } from "@/lib/journal/answer";
import type { Lease } from "@/lib/journal/lease";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { sqlStatement } from "@/lib/platform/db/statement";
import type { Decided } from "./decide";
import type { Assistant } from "./feature";
import type { Loaded } from "./load";
import type { Reading } from "./read-input";
import type { TurnDraft } from "./turn-draft";

export type DecisionRecord = Reading &
  Pick<DecisionDetail, "timings" | "rejectedPatches"> & {
    loaded: Loaded;
    scene: Scene;
    decided: Decided;
    draft: TurnDraft;
  };

function detailOf({
  trigger,
  understanding,
  scene: { state: _, ...scene },
  decided,
  loaded,
  timings,
  rejectedPatches,
}: DecisionRecord): DecisionDetail {
  const { commands, changedGoals, discovery, parts, patches } = decided;
  const acceptedPatches = [...new Map(patches.map(({ op, path }) => [path, { op, path }])).values()];
  const wordings = [...(speech().wordingsUsed ?? [])].map(({ text: _, ...ref }) => ref);
  const { intents = [], entities = [], requests, interpreter = null } = understanding ?? {};
  return {
    trigger,
    scene,
    intents,
    entities,
    requests,
    commands,
    acceptedPatches,
    rejectedPatches,
    changedGoals,
    composition: parts,
    ...(wordings.length > 0 && { wordings }),
    discovery,
    interpreter,
    engine: ENGINE_VERSION,
    attempts: loaded.lease.attempts,
    timings,
  };
}

/** Writes follow the reads, as they do in time. */
function runsOf({ draft, decided }: DecisionRecord, { writes }: Assistant): object[] {
  const reads = draft.runs.map(({ id, input, output, ...run }) => ({
    ...run,
    goalId: decided.runGoals.get(id) ?? null,
    exchange: { input, output },
  }));
  const written = decided.writes.map(({ type, data, goalId }) => ({
    ...{ tool: type, goalId, status: writes[type]?.status ?? "completed", paused: false, ms: 0 },
    exchange: { input: data ?? null, output: null, write: true },
  }));
  return [...reads, ...written].map((run, index) => ({ ...run, number: index + 1 }));
}

/** `detail`, `state`, `runs`, `goals` and `cart` are JSON. `state` is null where it has not changed. */
type Values = AnswerValues &
  Pick<typeof decisions.$inferSelect, "intent" | "failure" | "previousState" | "nextState"> &
  Record<"detail" | "runs" | "goals" | "cart", string> & { state: string | null };

const save = sqlStatement<Values, Answered>(
  (slot) => sql`
    with ${answering(slot)}, ${cartSaving(sql`select buyer_id from answered`, slot("cart"))}, turn as (
      insert into ${decisions} (conversation_id, position, session, intent, failure, previous_state, next_state, reply_position, detail, at)
      select id, ${slot("position")}, ${slot("session")}, ${slot("intent")}, ${slot("failure")},
        ${slot("previousState")}, ${slot("nextState")}, reply_position, ${slot("detail")}, ${slot("at")}
      from answered
      returning conversation_id, position, at
    ), state as (
      insert into ${conversationStates} (conversation_id, version, state)
      select conversation_id, position, ${slot("state")}::jsonb from turn where ${slot("nextState")}::int = position
    ), runs as (
      insert into ${toolRuns} (conversation_id, position, number, goal_id, tool, status, exchange, paused, ms)
      select conversation_id, position, run.* from turn, jsonb_to_recordset(${slot("runs")})
        as run(number int, "goalId" text, tool text, status text, exchange jsonb, paused boolean, ms real)
    ), goals as (
      insert into ${goals} (conversation_id, opened_at, created_at, updated_at,
        id, kind, key, status, parent_id, label, checkpoint, blockers, offered, touched_at)
      select conversation_id, position, at, at, goal.* from turn, jsonb_to_recordset(${slot("goals")})
        as goal(id text, kind text, key text, status text, "parentId" text, label text, checkpoint jsonb, blockers jsonb,
          offered boolean, "touchedAt" int)
      on conflict (id) do update set (status, label, checkpoint, blockers, offered, touched_at, updated_at) =
        (excluded.status, excluded.label, excluded.checkpoint, excluded.blockers, excluded.offered, excluded.touched_at,
          excluded.updated_at)
    )
    select reply_position as "replyPosition", held, attempts from answered`,
);

/** `lease` is kept where more inputs wait. */
export type Committed = { replies: EventRow[]; lease: Lease | null };

/**
 * The reply, the decision, the state, the goals, the tool runs and the cart, in one statement. It writes only what the
 * turn changed, so its cost does not depend on how long the conversation is. Null if the conversation has moved on.
 */
export async function saveDecision(ctx: Ctx, assistant: Assistant, record: DecisionRecord): Promise<Committed | null> {
  const { loaded, scene, decided, draft, understanding } = record;
  const answer = answerTo(ctx, loaded, loaded.input, decided.reply);
  const stateChanged = !isDeepStrictEqual(decided.state, scene.state);
  const [row] = await save(ctx.db, {
    ...answer.values,
    intent: understanding?.intents[0]?.name ?? null,
    failure: decided.failure,
    previousState: loaded.stateVersion,
    nextState: stateChanged ? scene.position : loaded.stateVersion,
    detail: JSON.stringify(detailOf(record)),
    state: stateChanged ? JSON.stringify(decided.state) : null,
    runs: JSON.stringify(runsOf(record, assistant)),
    goals: JSON.stringify(decided.changedGoals),
    cart: draft.carts ? cartChanges(draft.carts.before, draft.carts.after) : "[]",
  });
  return row ? answer.finish(row) : null;
}
