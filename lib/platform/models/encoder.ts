import { type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { type Encoder, openEncoder } from "./open-encoder";

export type EncoderStatus = { ready: true; version: string } | { ready: false; reason: string };

/** One message is encoded for its intent and again for its search, and many messages are alike. */
const REMEMBERED_TEXTS = 2000;

type State = { encoder: Promise<Result<Encoder>>; recent: Map<string, Float32Array> };

function stateOf(ctx: Ctx): State {
  return ctx.shared("encoder", (app) => ({ encoder: openEncoder(app.env), recent: new Map() }));
}

export async function encoderStatus(ctx: Ctx): Promise<EncoderStatus> {
  const encoder = await stateOf(ctx).encoder;
  return encoder.ok ? { ready: true, version: encoder.value.version } : { ready: false, reason: encoder.message };
}

/**
 * Unit vectors, which the caller must not change, or null with no encoder. Texts go to the thread one by one, so a
 * buyer's message waits for at most one text of a long batch.
 */
export async function encode(ctx: Ctx, texts: readonly string[]): Promise<Float32Array[] | null> {
  const state = stateOf(ctx);
  const encoder = await state.encoder;
  if (!encoder.ok) return null;
  try {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      const vector = state.recent.get(text) ?? (await encoder.value.embed(text));
      remember(state.recent, text, vector);
      vectors.push(vector);
    }
    return vectors;
  } catch (error) {
    ctx.log.error({ error }, "The sentence encoder stopped; going on with lexical features");
    state.encoder = Promise.resolve(refuse("unavailable", "encoder_broken", "The sentence encoder stopped."));
    return null;
  }
}

/** A Map iterates in order of insertion, so its first key is the least recently used. */
function remember(recent: State["recent"], text: string, vector: Float32Array): void {
  recent.delete(text);
  recent.set(text, vector);
  const [oldest] = recent.keys();
  if (recent.size > REMEMBERED_TEXTS && oldest !== undefined) recent.delete(oldest);
}

/** The cosine of two unit vectors. */
export function similarity(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] ?? 0) * (other[at] ?? 0);
  return sum;
}
