import { saveAction } from "@/lib/actions/machine";
import type { Refusal } from "@/lib/core/result";
import { lockForTurn } from "@/lib/journal/answer";
import { isRelayed, relay } from "@/lib/journal/relay";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { noteBuyerMessage } from "@/lib/support/buyer-wrote";
import { pausedSubjects } from "@/lib/support/queries";
import type { Assistant } from "./feature";
import type { Loaded } from "./load";
import { type Committed, type DecisionRecord, saveDecision } from "./save-decision";
import { isRefusal } from "./turn-draft";

/** What the turn was decided on no longer holds. Nothing is written, and it is decided again. */
export class Outdated extends Error {
  override name = "Outdated";
  constructor(readonly refused?: { type: string; refusal: Refusal }) {
    super("The conversation moved on during the turn");
  }
}

/** Runs `work` in a transaction that holds the conversation's lock, if the conversation is as it was loaded. */
export function ifUnchanged<T>(app: Ctx, loaded: Loaded, work: (tx: Tx) => Promise<T>): Promise<T> {
  return transact(app, async (tx) => {
    if (!(await lockForTurn(tx, loaded))) throw new Outdated();
    return work(tx);
  });
}

type Extra = (tx: Tx) => Promise<unknown>;

/** What a turn has to do besides the one statement that saves its decision. */
function extrasOf({ loaded, decided, draft }: DecisionRecord, assistant: Assistant, ctx: Ctx): Extra[] {
  const { input, paused } = loaded;
  const { view, guarded, stored } = draft;
  const extras: Extra[] = [];
  if (guarded.length > 0 && !("inTransaction" in ctx))
    extras.push(async (tx) => {
      if ((await pausedSubjects(tx, guarded)).length > 0) throw new Outdated();
    });
  // A reaction asks nothing of staff.
  const isForStaff = input.kind === "message" && !(input.body.input && "reaction" in input.body.input);
  const { caseId } = paused;
  if (caseId && isForStaff) extras.push((tx) => noteBuyerMessage(tx, caseId, input.position));
  for (const { type, data } of decided.writes) {
    const kind = assistant.writes[type];
    if (kind?.apply)
      extras.push(async (tx) => {
        const result = await kind.apply?.(tx, data, loaded);
        if (isRefusal(result)) throw new Outdated({ type, refusal: result });
      });
  }
  for (const action of view.actions)
    if (action !== stored.get(action.id)) extras.push((tx) => saveAction(tx, stored.get(action.id), action));
  return extras;
}

/** Writes all that a turn decided, or throws `Outdated`. Most turns need no transaction beyond their one statement. */
export async function commit(ctx: Ctx, assistant: Assistant, record: DecisionRecord): Promise<Committed> {
  const { loaded } = record;
  const { channel } = loaded.actor;
  const extras = extrasOf(record, assistant, ctx);
  async function save(to: Ctx): Promise<Committed> {
    const committed = await saveDecision(to, assistant, record);
    if (!committed) throw new Outdated();
    return committed;
  }
  async function saveAll(tx: Tx): Promise<Committed> {
    for (const extra of extras) await extra(tx);
    const committed = await save(tx);
    for (const reply of committed.replies) await relay(tx, reply, channel);
    await tx.crashPoint("before_turn_commit");
    return committed;
  }
  if ("inTransaction" in ctx) return saveAll(ctx as Tx);
  if (extras.length > 0 || isRelayed(channel)) return ifUnchanged(ctx, loaded, saveAll);
  await ctx.crashPoint("before_turn_commit");
  return save(ctx);
}
