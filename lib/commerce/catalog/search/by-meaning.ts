import { sql } from "drizzle-orm";
import type { Ctx } from "@/lib/platform/context";
import { encode, encoderStatus } from "@/lib/platform/models/encoder";
import { byEveryWord } from "./by-text";
import { anyOf } from "./filters";
import { compare } from "./packed-vectors";
import type { Phrase } from "./phrase";
import type { Ranking } from "./rank";
import { sketchIndex } from "./sketch-index";

const CANDIDATES = 200;

/** Cosines. Below the first two the encoder's nearest product is more often unrelated than not. */
const PURPOSE_FLOOR = 0.44;
const THING_FLOOR = 0.47;
/** Below this even a shared word is a coincidence: a surf board is no chopping board. */
const UNRELATED = 0.34;
/** What lies this far behind the best match is only on the same subject. */
const BEHIND_BEST = 0.1;

/** `near` is best first. `unrelated` is true when the encoder finds nothing in the shop like the phrase. */
export type Meaning = { near: { productId: string; score: number }[]; unrelated: boolean };

type Candidates = { vector: Float32Array; version: string; ids(): string[] };

/** The slow part of a search by meaning. The encoder remembers its answer, so it can be done ahead of a transaction. */
export async function encodePhrase(ctx: Ctx, { sense }: Phrase): Promise<Candidates | null> {
  const status = await encoderStatus(ctx);
  const [vector] = (await encode(ctx, [sense])) ?? [];
  if (!status.ready || !vector) return null;
  const index = await sketchIndex(ctx, status.version);
  return { vector, version: status.version, ids: () => index.nearest(vector, CANDIDATES) };
}

export async function readMeaning(ctx: Ctx, phrase: Phrase): Promise<Meaning> {
  const encoded = await encodePhrase(ctx, phrase);
  if (!encoded) return { near: [], unrelated: false };
  const rows = await ctx.db.execute<{ productId: string; packed: Buffer }>(sql`
    select id as "productId", packed from unnest(${sql.param(encoded.ids())}::text[]) as candidate, lateral (
      select p.id, v.vector as packed from product_vectors v join products p on p.id = v.product_id
      where v.product_id = candidate and p.published and v.vector is not null and v.encoder_version = ${encoded.version}
      limit 1) as found`);
  const scored = rows
    .map(({ productId, packed }) => {
      const { name, passage } = compare(encoded.vector, packed);
      // A thing must be like the product's name too, or "washing machine" would find all that is machine washable.
      return { productId, score: phrase.isPurpose ? passage : Math.min(name, passage) };
    })
    .sort((a, b) => b.score - a.score);
  const floor = Math.max(phrase.isPurpose ? PURPOSE_FLOOR : THING_FLOOR, (scored[0]?.score ?? 0) - BEHIND_BEST);
  return {
    near: scored.filter(({ score }) => score >= floor),
    unrelated: scored.length > 0 && scored.every(({ score }) => score < UNRELATED),
  };
}

/** Products near in meaning, lifted by any of the words that they also have; then those that have every word. */
export function byMeaning(phrase: Phrase, { near }: Meaning): Ranking {
  // Beside products that mean the right thing, one that merely mentions the words is noise.
  const byText = byEveryWord(phrase).tiers.slice(0, near.length > 0 ? 1 : undefined);
  const ids = sql`${sql.param(near.map(({ productId }) => productId))}::text[]`;
  const nearness = sql`(${sql.param(near.map(({ score }) => score))}::float8[])[array_position(${ids}, p.id)]`;
  return {
    tiers: [sql`p.id = any(${ids})`, ...(phrase.isPurpose ? byText : [])],
    scores: [sql`coalesce(${nearness}, 0) + ts_rank('{0.1, 0.1, 0.1, 0.1}', p.all_terms, ${anyOf(phrase.words)})`],
  };
}
