import { speech } from "@/lib/core/languages/speech";
import { present, type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { encoderLanguages } from "./encoder-files";
import { type Encoder, openEncoder } from "./open-encoder";

export type EncoderStatus = { ready: true; version: string } | { ready: false; reason: string };

/** One message is encoded for its intent and again for its search, and many messages are alike. */
const REMEMBERED_TEXTS = 2000;
/** About 80 tokens, of which each text's opening and closing take two. */
const RUN_CHARACTERS = 320;
const FRAME_CHARACTERS = 8;

export type EncoderState = { encoder: Promise<Result<Encoder>>; recent: Map<string, Float32Array> };

export function startEncoder(env: Ctx["env"]): EncoderState {
  return { encoder: openEncoder(env), recent: new Map() };
}

export async function encoderStatus(ctx: Ctx): Promise<EncoderStatus> {
  const encoder = await ctx.services.encoder().encoder;
  return encoder.ok ? { ready: true, version: encoder.value.version } : { ready: false, reason: encoder.message };
}

async function withEncoder<T>(ctx: Ctx, work: (encoder: Encoder) => Promise<T>): Promise<T | null> {
  const state = ctx.services.encoder();
  const encoder = await state.encoder;
  if (!encoder.ok) return null;
  try {
    return await work(encoder.value);
  } catch (error) {
    ctx.log.error({ error }, "The sentence encoder stopped; going on without search by meaning");
    state.encoder = Promise.resolve(refuse("unavailable", "encoder_broken", "The sentence encoder stopped."));
    return null;
  }
}

/** In a language that it does not know, an encoder finds texts alike for their spelling, and sounds as sure as ever. */
export function encoderKnows(ctx: Ctx, ...languages: string[]): boolean {
  const known = encoderLanguages(ctx.env);
  return languages.every((code) => known.includes(code));
}

/** Whether it knows the language being spoken and the catalogue's. */
export function encoderKnowsSpeech(ctx: Ctx): boolean {
  const { language, catalogLanguage } = speech();
  return encoderKnows(ctx, language.code, catalogLanguage.code);
}

/** For finding things by meaning: as `encodeToKeep`, and null too where the encoder does not know the speech. */
export async function encode(ctx: Ctx, texts: readonly string[]): Promise<Float32Array[] | null> {
  return encoderKnowsSpeech(ctx) ? encodeToKeep(ctx, texts) : null;
}

/**
 * Unit vectors, which the caller must not change, or null with no encoder. A text always gets the same one, whoever is
 * being spoken to, so they can be stored or cached.
 */
export function encodeToKeep(ctx: Ctx, texts: readonly string[]): Promise<Float32Array[] | null> {
  const { recent } = ctx.services.encoder();
  return withEncoder(ctx, async ({ embed }) => {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      const vector = recent.get(text) ?? (await embed(text));
      remember(recent, text, vector);
      vectors.push(vector);
    }
    return vectors;
  });
}

/**
 * The same for texts that nobody is waiting for, and null too if the app stops meanwhile. None is remembered. Short ones
 * share a run of the model, which about halves their cost, and a buyer's message waits for one run at most.
 */
export function encodeBacklog(ctx: Ctx, texts: readonly string[]): Promise<Float32Array[] | null> {
  return withEncoder(ctx, async ({ embedTogether }) => {
    // Every text of a run is padded to its longest, so those of a length go together.
    const waiting = [...new Set(texts)].sort((one, other) => other.length - one.length);
    const vectors = new Map<string | undefined, Float32Array>();
    while (waiting[0] !== undefined) {
      if (ctx.stopping.aborted) return null;
      const run = waiting.splice(0, Math.max(1, Math.floor(RUN_CHARACTERS / (waiting[0].length + FRAME_CHARACTERS))));
      for (const [at, vector] of (await embedTogether(run)).entries()) vectors.set(run[at], vector);
    }
    return texts.map((text) => present(vectors.get(text), "a vector"));
  });
}

/** A Map iterates in order of insertion, so its first key is the least recently used. */
function remember(recent: EncoderState["recent"], text: string, vector: Float32Array): void {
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
