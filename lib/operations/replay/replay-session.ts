import type { Replay } from "@/lib/core/contracts/replay";
import { diffJson } from "@/lib/core/json";
import { ENGLISH } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import { ENGINE_VERSION } from "@/lib/core/vocabulary/decision";
import type { Assistant } from "@/lib/engine/feature";
import { asOnPage } from "@/lib/engine/product-page";
import { asQuoted } from "@/lib/engine/quotation";
import { ASSISTANT, interpretLocally } from "@/lib/features";
import { readRecords } from "@/lib/operations/trace/records";
import { conversationRedactor } from "@/lib/operations/trace/redactors";
import { eventsAfter, findSession, type Session } from "@/lib/operations/trace/sessions";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { yieldToEventLoop } from "@/lib/platform/pace";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import {
  comparable,
  differences,
  type RecordedTurn,
  recordedOutcome,
  recordedTurn,
  replayTurn,
  skipped,
} from "./replay-turn";

export type ReplayQuery = { session?: number; cursor?: number };
type Recording = {
  turns: (RecordedTurn & { text: string })[];
  next: string | null;
  redactor: Redactor;
};

/** The decided turns among the next `limit` events of a session. */
export async function readRecording(ctx: Ctx, session: Session, cursor: number, limit: number): Promise<Recording> {
  const rows = await eventsAfter(ctx, session, cursor, limit + 1);
  const page = rows.slice(0, limit);
  const records = await readRecords(ctx, page);
  const turns = page.flatMap(({ position, body }) => {
    const record = records.get(position);
    const turn = record && recordedTurn(record);
    return turn ? [{ ...turn, text: body.text }] : [];
  });
  const redactor = await conversationRedactor(
    ctx,
    session.conversation,
    page.map(({ position }) => position),
  );
  return { turns, redactor, next: rows.length > limit ? String(page.at(-1)?.position) : null };
}

type Verdict = Pick<Replay, "replayed" | "skipped" | "firstDifference">;

/** Differences are found on the true values and shown on the redacted ones. */
async function replayTurns(turns: RecordedTurn[], redactor: Redactor, assistant: Assistant): Promise<Verdict> {
  const verdict: Verdict = { replayed: 0, skipped: [], firstDifference: null };
  for (const turn of turns) {
    await yieldToEventLoop();
    const [recorded, replayed] = [recordedOutcome(turn), await replayTurn(turn, assistant)];
    const skip = skipped(turn, replayed, assistant);
    if (skip) {
      verdict.skipped.push(skip);
      continue;
    }
    verdict.replayed++;
    if (differences(recorded, replayed).length === 0) continue;
    learnFields(redactor, [turn, replayed]);
    const changes = differences(redactFields(redactor, recorded), redactFields(redactor, replayed));
    return { ...verdict, firstDifference: { position: turn.scene.position, changes, recordedEngine: turn.engine } };
  }
  return verdict;
}

/** A confidence moves with every taught example, which is no other reading. */
const withoutConfidence = (commands: Command[]): unknown[] =>
  comparable(commands.map((each) => ({ ...each, confidence: undefined })));

/** The local interpreter only: a replay sends nothing to a model. */
async function otherReadings(app: Ctx, turns: Recording["turns"], redactor: Redactor): Promise<Replay["readings"]> {
  const readings: Replay["readings"] = [];
  for (const { trigger, scene, text } of turns) {
    if (trigger.kind !== "words") continue;
    await yieldToEventLoop();
    const state = scene.quoted ? asQuoted(scene.state, scene.quoted, scene) : asOnPage(scene.state, scene, ASSISTANT);
    const { commands } = await speaking(await servedSpeech(app, scene.locale ?? ENGLISH.code), () =>
      interpretLocally(app, text, { state, goals: scene.goals, turn: null }),
    );
    const both = [trigger.commands, commands.slice(0, LIMITS.commandsPerTurn)].map(withoutConfidence);
    if (diffJson(both[0], both[1]).length === 0) continue;
    await yieldToEventLoop();
    learnFields(redactor, both);
    const [before, after] = redactFields(redactor, both);
    readings.push({
      position: scene.position,
      text: redactor.redact(text),
      changes: [{ path: "commands", before, after }],
    });
  }
  return readings;
}

/** Replays up to a page of events; `next` goes on from there. */
export async function replaySession(
  app: Ctx,
  conversationId: string,
  query: ReplayQuery,
  assistant: Assistant = ASSISTANT,
): Promise<Result<Replay>> {
  const session = await findSession(app, conversationId, query);
  if (!session.ok) return session;
  const { turns, next, redactor } = await readRecording(app, session.value, query.cursor ?? 0, LIMITS.pageItems);
  return ok({
    ...(await replayTurns(turns, redactor, assistant)),
    readings: await otherReadings(app, turns, redactor),
    engine: ENGINE_VERSION,
    next,
  });
}
