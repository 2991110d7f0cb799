import { claimAction } from "@/lib/actions/confirm";
import type { Speech } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import type { Refusal } from "@/lib/core/result";
import { assistantSetting, incidentSetting, modelSetting } from "@/lib/core/settings/assistant";
import { storeSetting } from "@/lib/core/settings/store";
import type { Scene, Timings } from "@/lib/core/vocabulary/decision";
import type { RejectedPatch } from "@/lib/core/vocabulary/patches";
import type { Wording } from "@/lib/core/vocabulary/wordings";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { mayAskModel } from "@/lib/platform/models/permitted";
import { readSetting } from "@/lib/platform/settings/read";
import { commit, ifUnchanged, Outdated } from "./commit";
import { decide } from "./decide";
import type { Assistant } from "./feature";
import { type Loaded, loadTurn } from "./load";
import { StepRefused } from "./progress";
import { type Reading, readInput, speechAfter } from "./read-input";
import type { Committed } from "./save-decision";
import { recordSpeech } from "./scene-speech";
import { TurnDraft } from "./turn-draft";

type Turn = Reading & {
  loaded: Loaded;
  /** What it is answered in. */
  speech: Speech;
  refusals: Map<string, Refusal>;
  results: Map<string, unknown>;
  /** Kept from one decision to the next, like the results in which they may stand. */
  wordingsUsed: Set<Wording>;
  rejectedPatches: RejectedPatch[];
  timings: Omit<Timings, "decideMs">;
};

/** The decision is dropped unsaved, so that the message can be read again. */
class Misread extends Error {
  override name = "Misread";
  constructor(readonly reconsider: () => Promise<Reading>) {
    super("The first reading ended in no answer");
  }
}

async function sceneOf(
  ctx: Ctx,
  { state, goals, paused, actions, input, actor, quoted, page }: Loaded,
): Promise<Scene> {
  const [{ discovery }, { staffOnly }, { connection }] = await Promise.all([
    readSetting(ctx, assistantSetting),
    readSetting(ctx, incidentSetting),
    readSetting(ctx, storeSetting),
  ]);
  const wordsAnswers = (await mayAskModel(ctx)) && (await readSetting(ctx, modelSetting)).wordedAnswers;
  return {
    ...{ state, goals, paused, quoted, page },
    pending: actions.map(({ id, kind }) => ({ actionId: id, kind })),
    position: input.position,
    session: input.session,
    channel: actor.channel,
    ...(await recordSpeech(ctx)),
    now: ctx.now().toISOString(),
    seed: ctx.newId("").slice(1),
    flags: { discovery, staffOnly, ...(wordsAnswers && { wordedAnswers: true }), ...(connection && { atStore: true }) },
  };
}

async function decideAndCommit(ctx: Ctx, assistant: Assistant, turn: Turn, draft: TurnDraft): Promise<Committed> {
  const began = performance.now();
  const scene = await sceneOf(ctx, turn.loaded);
  const decided = await decide(turn.trigger, scene, draft, assistant);
  if (decided.mayBeMisread && turn.reconsider) throw new Misread(turn.reconsider);
  const timings = { ...turn.timings, decideMs: Math.round(performance.now() - began) };
  if (!("inTransaction" in ctx)) await ctx.crashPoint("after_decision");
  const committed = await commit(ctx, assistant, { ...turn, scene, decided, draft, timings });
  const seconds = (timings.waitedMs + timings.understandMs + performance.now() - began) / 1000;
  const about = { channel: scene.channel, failure: decided.failure ?? "none" };
  ctx.afterCommit(() => ctx.services.metrics.turns.observe(about, seconds));
  return committed;
}

/** Only a confirmation is decided under the conversation's lock, since its reply rests on what it has just written. */
async function answer(app: Ctx, assistant: Assistant, turn: Turn): Promise<Committed> {
  const { trigger, loaded, refusals } = turn;
  const sent = loaded.input.body.input;
  if (trigger.kind !== "confirm" || !sent || !("confirm" in sent))
    return decideAndCommit(app, assistant, turn, new TurnDraft(app, assistant, loaded, refusals, turn.results));

  const confirmation = { ...sent.confirm, savedAt: loaded.input.at };
  const open = loaded.actions.find(({ id }) => id === confirmation.actionId);
  const claimed = open ? await claimAction(app, loaded.lease, open, confirmation) : null;
  if (claimed) await app.crashPoint("after_action_claim");
  const actions = loaded.actions.map((action) => (claimed && action === open ? claimed : action));
  return ifUnchanged(app, loaded, (tx) => {
    const draft = new TurnDraft(tx, assistant, { ...loaded, actions }, refusals);
    draft.settleIn(tx, { ...confirmation, claimed });
    return decideAndCommit(tx, assistant, turn, draft);
  });
}

const OUT_OF_ATTEMPTS: Reading = { trigger: { kind: "failed", failure: "internal_error" }, understanding: null };

async function understood(app: Ctx, assistant: Assistant, loaded: Loaded): Promise<Turn> {
  const waitedMs = Math.max(0, app.now().getTime() - loaded.input.at.getTime());
  const began = performance.now();
  const reading = await speaking(await servedSpeech(app, loaded.locale), async () => {
    const read =
      loaded.lease.attempts > LIMITS.turnAttempts ? OUT_OF_ATTEMPTS : await readInput(app, assistant, loaded);
    return { ...read, speech: await speechAfter(app, read) };
  });
  const timings = { waitedMs, understandMs: Math.round(performance.now() - began) };
  await app.crashPoint("after_understanding");
  return {
    ...reading,
    loaded,
    timings,
    refusals: new Map(),
    results: new Map(),
    wordingsUsed: new Set(),
    rejectedPatches: [],
  };
}

async function reconsidered(turn: Turn, { reconsider }: Misread): Promise<Turn> {
  const began = performance.now();
  const reading = await speaking(turn.speech, reconsider);
  const understandMs = turn.timings.understandMs + Math.round(performance.now() - began);
  return { ...turn, ...reading, wordingsUsed: new Set(), timings: { ...turn.timings, understandMs } };
}

/** Answers the input that was loaded, deciding again as long as the conversation moves on. Null if the lease is lost. */
export async function takeTurn(app: Ctx, assistant: Assistant, first: Loaded): Promise<Committed | null> {
  let turn = await understood(app, assistant, first);
  for (let decisions = 1; ; decisions++) {
    try {
      return await speaking({ ...turn.speech, wordingsUsed: turn.wordingsUsed }, () => answer(app, assistant, turn));
    } catch (error) {
      if (decisions === LIMITS.decisionsPerAttempt) throw error;
      if (error instanceof Misread) turn = await reconsidered(turn, error);
      else if (error instanceof StepRefused)
        turn = { ...turn, trigger: { kind: "failed", failure: error.failure }, rejectedPatches: error.rejected };
      else if (!(error instanceof Outdated)) throw error;
      else if (error.refused) turn.refusals.set(error.refused.type, error.refused.refusal);
    }
    const loaded = await loadTurn(app, first.lease);
    if (!loaded) return null;
    // Only erasure can change an input or the state from outside, so any other reading still stands.
    turn = loaded.input.body.erased ? await understood(app, assistant, loaded) : { ...turn, loaded };
  }
}
