import { ENGLISH } from "@/lib/core/languages/speech";
import { ok, present } from "@/lib/core/result";
import type { ToolRun, Trigger } from "@/lib/core/vocabulary/decision";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import { type Decided, decide } from "@/lib/engine/decide";
import type { OutputOf } from "@/lib/engine/flow";
import { StepRefused } from "@/lib/engine/progress";
import { readInput, speechAfter } from "@/lib/engine/read-input";
import { recordSpeech } from "@/lib/engine/scene-speech";
import { TurnDraft } from "@/lib/engine/turn-draft";
import { ASSISTANT } from "@/lib/features";
import type { Ctx, Services } from "@/lib/platform/context";
import { isStorageTrouble } from "@/lib/platform/db/errors";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import type { PastTurn } from "./past-turns";
import { wordsOfReply } from "./reply-words";

/** Unredacted. */
export type Answer = { intent: IntentName | undefined; decided: Decided; runs: ToolRun[] };
export type Answers = { before: Answer; after: Answer };

/** Orders are read from the copies that are here already, and a link to the checkout leads nowhere. */
const UNASKED_STORE: Services["liveStore"] = {
  findOrders: async () => ok(null),
  refresh: async () => ok(null),
  priceEdit: async () => ok(null),
  checkoutLink: async () => ok({ url: "" }),
};

/** The clock stands at the turn's own moment, and nothing outside the database can be reached. */
function offStage(app: Ctx, { scene }: PastTurn): Ctx {
  return {
    ...app,
    db: app.toolDb,
    env: { ...app.env, MODEL_PROVIDER: undefined },
    services: { ...app.services, liveStore: UNASKED_STORE },
    now: () => new Date(scene.now),
  };
}

async function decideAgain(ctx: Ctx, turn: PastTurn, trigger: Trigger): Promise<Omit<Answer, "intent">> {
  const { wordedAnswers: _, ...flags } = turn.scene.flags;
  const tools = new TurnDraft(ctx, ASSISTANT, { ...turn, paused: turn.scene.paused, isFollowed: false }, new Map());
  // A confirmation is never carried out again: it comes to what it came to then.
  tools.view.settle = async () => present(turn.settled, "the recorded verdict");
  try {
    return {
      decided: await decide(trigger, { ...turn.scene, ...(await recordSpeech(ctx)), flags }, tools, ASSISTANT),
      runs: tools.runs,
    };
  } catch (error) {
    if (isStorageTrouble(error) || trigger.kind === "failed") throw error;
    if (!(error instanceof StepRefused)) ctx.log.warn({ error }, "A rehearsed turn failed");
    const failure = error instanceof StepRefused ? error.failure : "internal_error";
    return decideAgain(ctx, turn, { kind: "failed", failure });
  }
}

/** Reads and decides an input as a turn would, in its own scene and on today's shop. It is never committed. */
export async function answerAgain(app: Ctx, turn: PastTurn): Promise<Answer> {
  const ctx = offStage(app, turn);
  return speaking(await servedSpeech(ctx, turn.scene.locale ?? ENGLISH.code), async () => {
    const reading = await readInput(ctx, ASSISTANT, { ...turn.scene, ...turn });
    const decided = await speaking(await speechAfter(ctx, reading), () => decideAgain(ctx, turn, reading.trigger));
    return { intent: reading.understanding?.intents[0]?.name, ...decided };
  });
}

/** An article can be found and still go unused, so its words must have reached the reply. */
export function articlesGiven({ runs, decided }: Answer): { id: string; text: string }[] {
  return runs
    .flatMap(({ tool, output }) =>
      tool === "find_store_answers" ? (output as OutputOf<"find_store_answers">).answers : [],
    )
    .flatMap(({ source, text }) => (source.kind === "article" ? { id: source.id, text } : []))
    .filter(({ text }) => decided.parts.some((part) => part.text === text));
}

export function saySame({ before, after }: Answers): boolean {
  return wordsOfReply(before.decided.reply) === wordsOfReply(after.decided.reply);
}

/**
 * The shop goes on trading meanwhile, so a price or a stock level can move between the two answers. A difference is the
 * draft's only if the answer without it is the same again afterwards.
 */
export async function answerBothWays(app: Ctx, turn: PastTurn, draft: Draft): Promise<Answers> {
  let before = await answerAgain(app, turn);
  for (let triesLeft = 3; triesLeft > 0; triesLeft--) {
    const after = await answerAgain({ ...app, draft }, turn);
    if (saySame({ before, after })) return { before, after };
    const again = await answerAgain(app, turn);
    if (saySame({ before, after: again })) return { before, after };
    before = again;
  }
  return { before, after: before };
}
