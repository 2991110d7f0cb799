import { desc, eq, ne } from "drizzle-orm";
import { taughtExamples } from "@/drizzle/schema/understanding";
import { DONE, type Page } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Lesson, TaughtPhrase } from "@/lib/core/vocabulary/teaching";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { publish } from "@/lib/platform/live/publish";
import { maskCards } from "@/lib/platform/redaction/cards";
import { phraseKeyOf, tokensOf } from "./phrase-key";
import { markReviewed } from "./unclear-messages";

function toPhrase({ id, text, intent, taughtBy, createdAt }: typeof taughtExamples.$inferSelect): TaughtPhrase {
  return { id, text, intent, taughtBy, createdAt: createdAt.toISOString() };
}

export async function listTaughtPhrases(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<TaughtPhrase>> {
  const { createdAt, id } = taughtExamples;
  const rows = await ctx.db
    .select()
    .from(taughtExamples)
    .where(pastCursor(cursor, "desc", [createdAt, "time"], [id, "text"]))
    .orderBy(desc(createdAt), desc(id))
    .limit(limit + 1);
  return toPage(rows.map(toPhrase), limit, (phrase) => [phrase.createdAt, phrase.id]);
}

/** As it would be kept. */
export function checkLesson(lesson: Lesson): Result<Lesson> {
  const text = maskCards(lesson.text);
  return tokensOf(text).length > 0
    ? ok({ ...lesson, text })
    : refuse("invalid", "no_words", "A phrase needs at least one word.");
}

export async function teachPhrase(tx: Tx, staff: Staff, typed: Lesson): Promise<Result<TaughtPhrase>> {
  const checked = checkLesson(typed);
  if (!checked.ok) return checked;
  const { text, intent, from } = checked.value;
  const phraseKey = phraseKeyOf(text);
  if ((await tx.db.$count(taughtExamples, ne(taughtExamples.phraseKey, phraseKey))) >= LIMITS.taughtPhrases) {
    return refuse(
      "conflict",
      "too_many_phrases",
      `At most ${LIMITS.taughtPhrases} phrases can be taught. Forget one first.`,
    );
  }
  const source = from && (await markReviewed(tx, from));
  if (source && !source.ok) return source;
  const lesson = { text, intent, buyerId: source?.value.buyerId, taughtBy: staff.name, createdAt: tx.now() };
  const [row] = await tx.db
    .insert(taughtExamples)
    .values({ id: tx.newId("phrase"), phraseKey, ...lesson })
    .onConflictDoUpdate({ target: taughtExamples.phraseKey, set: lesson })
    .returning();
  const phrase = toPhrase(present(row, "the taught phrase"));
  await audit(tx, staff, "teaching.teach", phrase.id, { intent });
  publish(tx, "examples");
  return ok(phrase);
}

export async function forgetPhrase(tx: Tx, staff: Staff, id: string): Promise<Result<typeof DONE>> {
  const [row] = await tx.db
    .delete(taughtExamples)
    .where(eq(taughtExamples.id, id))
    .returning({ intent: taughtExamples.intent });
  if (!row) return refuse("not_found", "phrase_not_found", "There is no such phrase.");
  await audit(tx, staff, "teaching.forget", id, row);
  publish(tx, "examples");
  return ok(DONE);
}
