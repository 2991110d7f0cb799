import { desc, eq, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { storeSetting } from "@/lib/core/settings/store";
import { fold } from "@/lib/core/text";
import { type SettingTopic, type StoreAnswer, settingTopicSchema } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { encode, encoderStatus } from "@/lib/platform/models/encoder";
import { readSetting } from "@/lib/platform/settings/read";
import { underDraft } from "@/lib/platform/under-draft";
import { questionKey } from "./queries/listed";
import { SETTING_ANSWERS } from "./setting-answers";
import { vectorsOf } from "./vectors";

/** Something that can answer a question, ready for matching. */
export type Source = {
  source: StoreAnswer["source"];
  /** The stems of its title and of each of its questions. */
  headings: string[][];
  bodyStems: ReadonlySet<string>;
  /** The keys of the questions that an article lists. */
  listed: string[];
  /** It is a section of the connected store's policies. */
  mirrored?: boolean;
  /** None until the encoder in use has seen it. */
  vectors: Float32Array[];
  answer(ctx: Ctx, question: string): Promise<string>;
};

/** A connected store ships, charges and takes back on its own terms, which our settings know nothing of. */
const BESIDE_A_STORE: readonly SettingTopic[] = ["hours"];

export type SourceCache = { stamp?: string; sources: Source[]; superseded?: Source[] };

/** PostgreSQL's English stemmer, which also drops words such as "the" and "do". */
export async function stemsOf(ctx: Ctx, texts: readonly string[]): Promise<string[][]> {
  const rows = await ctx.db.execute<{ stems: string }>(sql`
    select array_to_string(tsvector_to_array(to_tsvector('english', text)), ' ') as stems
    from jsonb_array_elements_text(${JSON.stringify(texts.map(fold))}::jsonb) with ordinality as given (text, place)
    order by place`);
  return rows.map(({ stems }) => stems.split(" ").filter(Boolean));
}

/** Kept in the process, and checked against the table on every use: no answer comes from an article since edited. */
async function readSaved(ctx: Ctx): Promise<Source[]> {
  const cache = ctx.services.answerSources;
  const { connection } = await readSetting(ctx, storeSetting);
  const topics = connection ? BESIDE_A_STORE : settingTopicSchema.options;
  const [{ edits } = { edits: "" }] = await ctx.db
    .select({
      edits: sql<string>`md5(coalesce(string_agg(concat_ws(' ', ${articles.id}, ${articles.version}, ${articles.encoderVersion}), ' ' order by ${articles.id}), ''))`,
    })
    .from(articles);
  const stamp = `${edits} ${topics}`;
  if (cache.stamp === stamp) return cache.sources;
  const sources = [
    ...(await articleSources(ctx, await publishedArticles(ctx))),
    ...(await settingSources(ctx, topics)),
  ];
  Object.assign(cache, { stamp, sources, superseded: undefined });
  return sources;
}

/** A draft comes first, as the last edited would. */
export const readSources = underDraft("article", readSaved, async (saved, draft, ctx) => {
  const others = saved.filter(({ source }) => source.kind !== "article" || source.id !== draft.id);
  if (!draft.published) return others;
  const row = { ...draft, ...(await vectorsOf(ctx, draft)), id: draft.id ?? "draft", version: 0 };
  return [...(await articleSources(ctx, [row])), ...others];
});

/** The settings that a connected store's policies stand in for. They tell what a question is about, and answer none. */
export async function readSuperseded(ctx: Ctx): Promise<Source[]> {
  const topics = settingTopicSchema.options.filter((topic) => !BESIDE_A_STORE.includes(topic));
  ctx.services.answerSources.superseded ??= await settingSources(ctx, topics);
  return ctx.services.answerSources.superseded;
}

type Written = Pick<
  typeof articles.$inferInsert,
  "id" | "version" | "title" | "body" | "questions" | "vectors" | "encoderVersion" | "mirrored"
>;

/** The shop's own first, and of those the last edited: that one gets a question that several list. */
function publishedArticles(ctx: Ctx): Promise<Written[]> {
  return ctx.db
    .select()
    .from(articles)
    .where(eq(articles.published, true))
    .orderBy(articles.sample, desc(articles.updatedAt), articles.id);
}

async function articleSources(ctx: Ctx, rows: Written[]): Promise<Source[]> {
  const status = await encoderStatus(ctx);
  const stems = await stemsOf(
    ctx,
    rows.flatMap(({ title, questions, body }) => [title, ...questions, body]),
  );
  return rows.map(({ id, version, title, body, questions, vectors, encoderVersion, mirrored }) => {
    const passages = stems.splice(0, questions.length + 2);
    const usable = status.ready && status.version === encoderVersion ? vectors : null;
    return {
      source: { kind: "article", id, version, title },
      headings: passages.slice(0, -1),
      bodyStems: new Set(passages.at(-1)),
      listed: questions.map(questionKey),
      mirrored,
      vectors: usable ? cut(usable, passages.length) : [],
      answer: async () => body,
    };
  });
}

function cut(numbers: readonly number[], pieces: number): Float32Array[] {
  const size = numbers.length / pieces;
  return Array.from({ length: pieces }, (_, at) => Float32Array.from(numbers.slice(at * size, (at + 1) * size)));
}

function settingSources(ctx: Ctx, topics: readonly SettingTopic[]): Promise<Source[]> {
  return Promise.all(
    topics.map(async (topic): Promise<Source> => {
      const { questions, answer } = SETTING_ANSWERS[topic];
      const [headings, vectors] = await Promise.all([stemsOf(ctx, questions), encode(ctx, questions)]);
      return {
        source: { kind: "settings", topic },
        headings,
        bodyStems: new Set(),
        listed: [],
        vectors: vectors ?? [],
        answer,
      };
    }),
  );
}
