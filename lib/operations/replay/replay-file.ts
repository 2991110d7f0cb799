import { z } from "zod";
import type { Difference, Replay } from "@/lib/core/contracts/replay";
import { diffJson, type JsonChange, parseJson } from "@/lib/core/json";
import { ok, type Result, refuse } from "@/lib/core/result";
import { ENGINE_VERSION } from "@/lib/core/vocabulary/decision";
import { wordingSchema } from "@/lib/core/vocabulary/wordings";
import type { Assistant } from "@/lib/engine/feature";
import { ASSISTANT } from "@/lib/features";
import { describeWordings } from "@/lib/operations/trace/describe-turn";
import { findSession } from "@/lib/operations/trace/sessions";
import type { Ctx } from "@/lib/platform/context";
import { mapPaced, yieldToEventLoop } from "@/lib/platform/pace";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import { type ReplayQuery, readRecording } from "./replay-session";
import { differences, type Outcome, type RecordedTurn, recordedOutcome, replayTurn, skipped } from "./replay-turn";

const FILE_EVENTS = 1000;

const fileSchema = z.object({
  format: z.literal("throughline-replay-1"),
  engine: z.int().default(1),
  turns: z.array(
    z.object({
      /** Version 0.1 gave only the file's. */
      engine: z.int().optional(),
      trigger: z.looseObject({ kind: z.string() }),
      scene: z.looseObject({ position: z.int() }),
      runs: z.array(z.object({ tool: z.string(), input: z.unknown(), output: z.unknown(), paused: z.boolean() })),
      wordings: z.array(wordingSchema).optional(),
      decided: z.record(z.string(), z.unknown()),
      /** It replays on the true values and not on their placeholders, so it can prove nothing. */
      needsRemovedValues: z.boolean(),
    }),
  ),
});

/** A sentence redacted whole and one built from redacted fields differ only in how many placeholders they have. */
function blurred(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null).replace(/\[[a-z]+ \d+\](?:(?:[ ,]|\\n)*\[[a-z]+ \d+\])*/g, "[…]"));
}

const alike = (recorded: unknown, now: unknown): boolean => diffJson(blurred(recorded), blurred(now)).length === 0;

function changesIn(turn: RecordedTurn, replayed: Outcome): JsonChange[] {
  return differences(recordedOutcome(turn), replayed).filter(({ before, after }) => !alike(before, after));
}

async function differs(turn: RecordedTurn): Promise<boolean> {
  return changesIn(turn, await replayTurn(turn, ASSISTANT, alike)).length > 0;
}

/** What a file expects is what was recorded, redacted: never what today's flows would say. */
export async function makeReplayFile(ctx: Ctx, conversationId: string, query: ReplayQuery): Promise<Result<object>> {
  const session = await findSession(ctx, conversationId, query);
  if (!session.ok) return session;
  const recording = await readRecording(ctx, session.value, query.cursor ?? 0, FILE_EVENTS);
  const { redactor } = recording;
  await mapPaced(recording.turns, (turn) => learnFields(redactor, turn));
  const turns = [];
  for (const turn of recording.turns) {
    await yieldToEventLoop();
    const { seed, ...scene } = turn.scene;
    const hidden = redactFields(redactor, { ...turn, scene });
    const redacted = {
      ...hidden,
      scene: { ...hidden.scene, seed },
      wordings: describeWordings(redactor, turn.wordings ?? []),
    };
    await yieldToEventLoop();
    const needsRemovedValues = (await differs(redacted)) && !(await differs(turn));
    turns.push({ ...redacted, needsRemovedValues });
  }
  const { ordinal } = session.value;
  return ok({
    format: "throughline-replay-1",
    conversationId,
    session: ordinal,
    engine: ENGINE_VERSION,
    next: recording.next,
    turns,
  });
}

type FiledTurn = RecordedTurn & { needsRemovedValues: boolean };

/** `redacted` are the positions of the turns that rest on values which redaction removed. */
type FileVerdict = Pick<Replay, "replayed" | "skipped"> & { redacted: number[]; firstDifference: Difference | null };

/** Needs no database. A turn of the wrong shape makes the flows throw, which is a difference like any other. */
export async function replayFile(bytes: Uint8Array, assistant: Assistant = ASSISTANT): Promise<Result<FileVerdict>> {
  const file = fileSchema.safeParse(parseJson(new TextDecoder().decode(bytes)));
  if (!file.success)
    return refuse("invalid", "not_a_replay_file", "That is not a replay file downloaded from a trace.");
  const { engine } = file.data;
  const turns = file.data.turns.map((turn) => ({ engine, ...turn })) as unknown as FiledTurn[];
  const verdict: FileVerdict = { replayed: 0, skipped: [], redacted: [], firstDifference: null };
  for (const turn of turns) {
    const { position } = turn.scene;
    if (turn.needsRemovedValues) {
      verdict.redacted.push(position);
      continue;
    }
    const replayed = await replayTurn(turn, assistant, alike);
    const skip = skipped(turn, replayed, assistant);
    if (skip) {
      verdict.skipped.push(skip);
      continue;
    }
    verdict.replayed++;
    const changes = changesIn(turn, replayed);
    if (changes.length > 0) return ok({ ...verdict, firstDifference: { position, changes } });
  }
  // A file that passed with the version that made it must not begin to fail.
  return verdict.replayed + verdict.skipped.length > 0
    ? ok(verdict)
    : refuse("invalid", "nothing_to_replay", "The file holds no turn that can be replayed.");
}
