import { desc, eq, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { speech } from "@/lib/core/languages/speech";
import { storeSetting } from "@/lib/core/settings/store";
import {
  type ArticleText,
  type SettingTopic,
  type StoreAnswer,
  settingTopicSchema,
} from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { encode, encoderKnowsSpeech, encoderStatus } from "@/lib/platform/models/encoder";
import { readSetting } from "@/lib/platform/settings/read";
import { underDraft } from "@/lib/platform/under-draft";
import { listedKeys } from "./queries/listed";
import { questionsAbout, SETTING_ANSWERS } from "./setting-answers";
import { partsOf, stemsOf } from "./stems";
import { passagesOf, storedVectors, vectorsOf } from "./vectors";

/** Something that can answer a question, ready for matching. */
export type Source = {
  source: StoreAnswer["source"];
  /** An article's, as the buyer reads it. */
  title?: string;
  /** The stems of its title and of each of its questions. */
  headings: string[][];
  bodyStems: ReadonlySet<string>;
  /** The keys of the questions that an article lists, in any language. */
  listed: string[];
  /** It is a section of the connected store's policies. */
  mirrored?: boolean;
  /** None until the encoder in use has seen it. */
  vectors: Float32Array[];
  answer(ctx: Ctx, question: string): Promise<string>;
};

/** A connected store ships, charges and takes back on its own terms, which our settings know nothing of. */
const BESIDE_A_STORE: readonly SettingTopic[] = ["hours"];

/** By the code of the language that they are matched in. */
export type SourceCache = Map<string, { stamp: string; sources: Source[]; superseded?: Source[] }>;

/** Kept in the process, and checked against the table on every use: no answer comes from an article since edited. */
async function readSaved(ctx: Ctx): Promise<Source[]> {
  const { code } = speech().language;
  const { connection } = await readSetting(ctx, storeSetting);
  const topics = connection ? BESIDE_A_STORE : settingTopicSchema.options;
  const [{ edits } = { edits: "" }] = await ctx.db
    .select({
      edits: sql<string>`md5(coalesce(string_agg(concat_ws(' ', ${articles.id}, ${articles.version}, ${articles.encoderVersion}), ' ' order by ${articles.id}), ''))`,
    })
    .from(articles);
  const stamp = `${edits} ${topics} ${encoderKnowsSpeech(ctx)}`;
  const cached = ctx.services.answerSources.get(code);
  if (cached?.stamp === stamp) return cached.sources;
  const sources = [
    ...(await articleSources(ctx, await publishedArticles(ctx))),
    ...(await settingSources(ctx, topics)),
  ];
  ctx.services.answerSources.set(code, { stamp, sources });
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
  const cached = ctx.services.answerSources.get(speech().language.code);
  const superseded = cached?.superseded ?? (await settingSources(ctx, topics));
  if (cached) cached.superseded = superseded;
  return superseded;
}

type Written = Pick<
  typeof articles.$inferInsert,
  "id" | "version" | "title" | "body" | "questions" | "translations" | "vectors" | "encoderVersion" | "mirrored"
>;

/** The shop's own first, and of those the last edited: that one gets a question that several list. */
function publishedArticles(ctx: Ctx): Promise<Written[]> {
  return ctx.db
    .select()
    .from(articles)
    .where(eq(articles.published, true))
    .orderBy(articles.sample, desc(articles.updatedAt), articles.id);
}

/** Each is matched and given in the language being spoken if it has a translation into that, and otherwise as it is. */
async function articleSources(ctx: Ctx, rows: Written[]): Promise<Source[]> {
  const status = await encoderStatus(ctx);
  const textOf = (row: Written): ArticleText =>
    row.translations?.find(({ language }) => language === speech().language.code) ?? row;
  // With words alone to go by, each subject of a title such as "Warranty and repairs" must be enough by itself.
  const matchedIn = (text: ArticleText): string[] => [
    ...(encoderKnowsSpeech(ctx) ? [] : partsOf(text.title)),
    ...passagesOf(text),
  ];
  const stems = await stemsOf(ctx, rows.map(textOf).flatMap(matchedIn));
  return rows.map((row) => {
    const { id, version, title, encoderVersion, mirrored } = row;
    const text = textOf(row);
    const passages = stems.splice(0, matchedIn(text).length);
    const isEncoded = status.ready && status.version === encoderVersion && encoderKnowsSpeech(ctx);
    return {
      source: { kind: "article", id, version, title },
      title: text.title,
      headings: passages.slice(0, -1),
      bodyStems: new Set(passages.at(-1)),
      listed: listedKeys(row),
      mirrored,
      vectors: isEncoded ? storedVectors(ctx, row, text) : [],
      answer: async () => text.body,
    };
  });
}

function settingSources(ctx: Ctx, topics: readonly SettingTopic[]): Promise<Source[]> {
  return Promise.all(
    topics.map(async (topic): Promise<Source> => {
      const questions = questionsAbout(topic);
      const [headings, vectors] = await Promise.all([stemsOf(ctx, questions), encode(ctx, questions)]);
      return {
        source: { kind: "settings", topic },
        headings,
        bodyStems: new Set(),
        listed: [],
        vectors: vectors ?? [],
        answer: SETTING_ANSWERS[topic],
      };
    }),
  );
}
