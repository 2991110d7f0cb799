import type { gaps } from "@/drizzle/schema/insights";
import { stemsOf } from "@/lib/commerce/articles/stems";
import type { Ctx } from "@/lib/platform/context";
import { encode, encodeBacklog, encoderStatus, similarity } from "@/lib/platform/models/encoder";
import { PLACEHOLDER } from "@/lib/understanding/buyer-redactor";
import { tellingWords } from "./asking";

/** What a need is compared by. A group's is the mean of its members', so a cosine with it is the mean of theirs. */
export type Sketch = {
  /** Needs that differ in this are never one, whatever their words: a kettle in purple, and a kettle under $5. */
  matter: string;
  vector: Float32Array | null;
  encoder: string | null;
  /** The telling words of each of a few members. */
  stems: string[][];
  /** The share of the members that name a thing to buy. */
  thingness: number;
};

export type Need = { text: string; matter: string; isThing: boolean };

/** Questions to a shop all lean this way, and that part of their vectors is taken out. */
const ANY_QUESTION = [
  "do you offer that?",
  "do you have any?",
  "is it possible to do that?",
  "can I get one from your shop?",
  "is there a service for it?",
  "do you sell products?",
];

/** Two needs are one from this cosine up. These four were chosen on bench/gaps/tuning.txt. */
const BY_MEANING = 0.42;
const BY_WORDS = 0.52;
/** The names of things lie closer together than questions do: a surfboard is not far from a skateboard. */
const MORE_FOR_THINGS = 0.2;
/** "Gift cards" and "gift wrapping" owe their likeness to the word that they share. */
const MORE_FOR_SHARED_WORDS = 0.35;

const STEMS_KEPT = 12;
const MEMBERS_KEPT = 8;
/** No dimension of a unit vector of this size comes near a half, so a signed byte holds it at this scale. */
const SCALE = 254;

function sum(weighted: [Float32Array, number][]): Float32Array {
  const total = new Float32Array(weighted[0]?.[0].length ?? 0);
  for (const [vector, weight] of weighted)
    for (let at = 0; at < total.length; at++) total[at] = (total[at] ?? 0) + (vector[at] ?? 0) * weight;
  return total;
}

function direction(vectors: Float32Array[]): Float32Array {
  const total = sum(vectors.map((vector) => [vector, 1]));
  const length = Math.sqrt(similarity(total, total)) || 1;
  return total.map((value) => value / length);
}

function without(vector: Float32Array, lean: Float32Array): Float32Array {
  const along = similarity(vector, lean);
  return direction([vector, lean.map((value) => -value * along)]);
}

/** A need is encoded twice, as it was asked and as its telling words alone, and its vector lies between the two. */
export async function sketchesOf(ctx: Ctx, needs: readonly Need[]): Promise<Sketch[]> {
  const texts = needs.map(({ text }) => text.replace(PLACEHOLDER, " "));
  const gists = texts.map((text) => tellingWords(text).join(" ") || text);
  const stems = await stemsOf(ctx, gists);
  const anyQuestion = await encode(ctx, ANY_QUESTION);
  const vectors = anyQuestion && (await encodeBacklog(ctx, [...texts, ...gists]));
  const status = await encoderStatus(ctx);
  const lean = anyQuestion && direction(anyQuestion);
  return needs.map(({ matter, isThing }, at) => {
    const [asked, gist] = [vectors?.[at], vectors?.[needs.length + at]];
    const vector = lean && asked && gist ? without(direction([asked, gist]), lean) : null;
    return {
      ...{ matter, vector, thingness: Number(isThing) },
      encoder: vector && status.ready ? status.version : null,
      stems: [stems[at]?.slice(0, STEMS_KEPT) ?? []],
    };
  });
}

/** The weighted mean. Vectors of another encoder than the first's that has one are left out. */
export function blend(members: readonly { sketch: Sketch; weight: number }[]): Sketch {
  const weightOf = (some: typeof members): number => some.reduce((total, { weight }) => total + weight, 0);
  const encoder = members.find(({ sketch }) => sketch.encoder)?.sketch.encoder ?? null;
  const encoded = members.filter(({ sketch }) => sketch.encoder === encoder);
  const vectors = encoded.flatMap(({ sketch: { vector }, weight }): [Float32Array, number][] =>
    vector ? [[vector, weight / weightOf(encoded)]] : [],
  );
  return {
    ...{ encoder, matter: members[0]?.sketch.matter ?? "" },
    vector: encoder ? sum(vectors) : null,
    stems: members.flatMap(({ sketch }) => sketch.stems).slice(0, MEMBERS_KEPT),
    thingness: members.reduce((total, { sketch, weight }) => total + sketch.thingness * weight, 0) / weightOf(members),
  };
}

/** The mean cosine of their members' words. With `inPart`, a pair counts only if each has a word that the other lacks. */
function wordsInCommon(one: Sketch, other: Sketch, { inPart }: { inPart: boolean }): number {
  let total = 0;
  for (const these of one.stems)
    for (const those of other.stems) {
      const shared = these.filter((stem) => those.includes(stem)).length;
      if (shared > 0 && !(inPart && shared === Math.min(these.length, those.length)))
        total += shared / Math.sqrt(these.length * those.length);
    }
  return total / (one.stems.length * other.stems.length);
}

/** How far two needs are past being the same one. Below zero they are not. */
export function closeness(one: Sketch, other: Sketch): number {
  if (one.matter !== other.matter) return Number.NEGATIVE_INFINITY;
  if (!one.vector || !other.vector || one.encoder !== other.encoder)
    return wordsInCommon(one, other, { inPart: false }) - BY_WORDS;
  const past = similarity(one.vector, other.vector) - BY_MEANING - MORE_FOR_THINGS * one.thingness * other.thingness;
  return past < 0 ? past : past - MORE_FOR_SHARED_WORDS * wordsInCommon(one, other, { inPart: true });
}

export type StoredSketch = Pick<typeof gaps.$inferSelect, keyof Sketch>;

export function toStored({ vector, ...rest }: Sketch): StoredSketch {
  const packed = vector && Int8Array.from(vector, (value) => Math.max(-127, Math.min(127, Math.round(value * SCALE))));
  return { ...rest, vector: packed && Buffer.from(packed.buffer) };
}

export function fromStored({ matter, vector, encoder, stems, thingness }: StoredSketch): Sketch {
  const unpacked = vector && new Float32Array(new Int8Array(vector)).map((value) => value / SCALE);
  return { matter, encoder, stems, thingness, vector: unpacked };
}
