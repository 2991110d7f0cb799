import { taughtExamples } from "@/drizzle/schema/understanding";
import { perLanguage, speech } from "@/lib/core/languages/speech";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import type { Ctx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";
import { encode, encodeToKeep, similarity } from "@/lib/platform/models/encoder";
import { underDraft } from "@/lib/platform/under-draft";
import { isTelling, splitWords } from "@/lib/understanding/link/words";
import { phraseKeyOf, shortHash } from "./phrase-key";

type Lesson = { text: string; intent: IntentName; stems(): Set<string>; vector?: Float32Array };
type Lessons = { byKey: Map<string, Lesson>; version: string };

/** From 0 to 1. This alike, a message means what the phrase was taught to. */
const SAME = 0.86;
/** This alike it does too, if the parser makes nothing of it, or makes the same mistake as it does of the phrase. */
const ALIKE = 0.6;
const MEANS_NOTHING = ["out_of_scope", "nonsense", "remark", "fragment"];

function tellingStems(text: string): Set<string> {
  return new Set(
    splitWords(text)
      .filter(isTelling)
      .map(({ stem }) => stem),
  );
}

function lessonOf(text: string, intent: IntentName): Lesson {
  const stemsBy = perLanguage(() => perLanguage(() => tellingStems(text)));
  return { text, intent, stems: () => stemsBy(speech().catalogLanguage)() };
}

/** The newest are encoded first. Until its turn comes, a phrase reaches only messages that share its words. */
async function encodeLessons(app: Ctx, lessons: Lesson[]): Promise<void> {
  for (const lesson of lessons)
    if (!app.stopping.aborted) [lesson.vector] = (await encodeToKeep(app, [lesson.text])) ?? [];
}

const readTaught = cachedUntil("examples", async (ctx): Promise<Lessons> => {
  const { text, phraseKey, intent, createdAt } = taughtExamples;
  const rows = await ctx.db.select({ text, phraseKey, intent }).from(taughtExamples).orderBy(createdAt, phraseKey);
  const byKey = new Map(rows.map((row) => [row.phraseKey, lessonOf(row.text, row.intent)]));
  const [newest, ...older] = [...byKey.values()].reverse();
  if (newest) await encodeLessons(ctx, [newest]);
  if (older.length > 0) ctx.background("encode taught phrases", (app) => encodeLessons(app, older));
  return { byKey, version: rows.length > 0 ? `+${shortHash(rows)}` : "" };
});

const readLessons = underDraft("phrase", readTaught, async ({ byKey, version }, { text, intent }, ctx) => {
  const lesson = lessonOf(text, intent);
  await encodeLessons(ctx, [lesson]);
  return { byKey: new Map(byKey).set(phraseKeyOf(text), lesson), version };
});

async function nearestLesson(
  ctx: Ctx,
  text: string,
  lessons: Lesson[],
): Promise<{ lesson: Lesson; likeness: number } | undefined> {
  const [vector] = (await encode(ctx, [text])) ?? [];
  const stems = [...tellingStems(text)];
  const scored = lessons.map((lesson) => {
    const shared = stems.filter((each) => lesson.stems().has(each)).length;
    const byWords = shared > 1 ? (2 * shared) / (stems.length + lesson.stems().size) : 0;
    return { lesson, likeness: Math.max(byWords, vector && lesson.vector ? similarity(vector, lesson.vector) : 0) };
  });
  return scored.sort((one, other) => other.likeness - one.likeness)[0];
}

/** Whether teaching this phrase could change how a message is read, by itself or by replacing an older lesson. */
export async function isNearPhrase(ctx: Ctx, text: string, phrase: NonNullable<Draft["phrase"]>): Promise<boolean> {
  const key = phraseKeyOf(phrase.text);
  if (key === phraseKeyOf(text)) return true;
  const both = [await readTaught(ctx), await readLessons({ ...ctx, draft: { phrase } })];
  const nearest = await nearestLesson(
    ctx,
    text,
    both.flatMap(({ byKey }) => byKey.get(key) ?? []),
  );
  return (nearest?.likeness ?? 0) >= ALIKE;
}

/**
 * What the shop has said that a message means, by teaching it or a phrase like it. `parsed` is the parser's own reading
 * of it, and `parse` gives that of any phrase.
 */
export async function taughtIntent(
  ctx: Ctx,
  text: string,
  parsed: string,
  parse: (phrase: string) => Promise<string>,
): Promise<{ intent?: IntentName; version: string }> {
  const { byKey, version } = await readLessons(ctx);
  if (byKey.size === 0) return { version };
  const exact = byKey.get(phraseKeyOf(text));
  if (exact) return { intent: exact.intent, version };
  const nearest = await nearestLesson(ctx, text, [...byKey.values()]);
  if (!nearest || nearest.likeness < ALIKE || nearest.lesson.intent === parsed) return { version };
  const { lesson, likeness } = nearest;
  // "Don't add it" is very like "add it", and a report of fraud is never talked down by a phrase that is only like it.
  const isLike = likeness >= SAME && !["deny", "risk"].includes(parsed);
  const applies = isLike || MEANS_NOTHING.includes(parsed) || (await parse(lesson.text)) === parsed;
  return { intent: applies ? lesson.intent : undefined, version };
}
