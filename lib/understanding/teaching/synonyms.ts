import { desc, eq, ne, sql } from "drizzle-orm";
import { synonyms } from "@/drizzle/schema/understanding";
import { inCatalogLanguage } from "@/lib/commerce/catalog/language";
import { DONE, type Page } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { ok, present, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Synonym, SynonymDraft } from "@/lib/core/vocabulary/teaching";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { maskCards } from "@/lib/platform/redaction/cards";
import { type ShopNames, synonymKey, synonymWords } from "@/lib/understanding/link/shop-names";
import { readNames } from "@/lib/understanding/link/shop-terms";
import { isTelling, stemsIn } from "@/lib/understanding/link/words";
import { markReviewed } from "./unclear-messages";

function toSynonym(
  { id, phrase, meaning, taughtBy, createdAt }: typeof synonyms.$inferSelect,
  names: ShopNames,
): Synonym {
  return { id, phrase, meaning, inUse: names.isName(meaning), taughtBy, createdAt: createdAt.toISOString() };
}

export async function listSynonyms(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<Synonym>> {
  const { createdAt, id } = synonyms;
  const names = await readNames(ctx);
  const rows = await ctx.db
    .select()
    .from(synonyms)
    .where(pastCursor(cursor, "desc", [createdAt, "time"], [id, "text"]))
    .orderBy(desc(createdAt), desc(id))
    .limit(limit + 1);
  return toPage(
    await inCatalogLanguage(ctx, async () => rows.map((row) => toSynonym(row, names))),
    limit,
    (synonym) => [synonym.createdAt, synonym.id],
  );
}

function faultIn(phrase: string, meaning: string, names: ShopNames): Refusal | null {
  const words = synonymWords(phrase);
  if (!words.some((word) => isTelling(word) && /\p{L}/u.test(word.key)))
    return refuse(
      "invalid",
      "no_words",
      "Give a word that names something. Numbers and words such as “it” name nothing.",
    );
  if (words.length > LIMITS.synonymWords)
    return refuse("invalid", "too_many_words", `Give only the words for the thing, ${LIMITS.synonymWords} at most.`);
  if (names.byTitle.has(stemsIn(phrase).join(" ")))
    return refuse("invalid", "phrase_is_title", "That is a product’s title, which always means that product.");
  if (!names.isName(meaning))
    return refuse(
      "invalid",
      "unknown_meaning",
      `Nothing on sale is called “${meaning}”. Give a title or part of one, a category, a brand or an option.`,
    );
  return null;
}

/** As it would be kept. */
export async function checkSynonym(ctx: Ctx, synonym: SynonymDraft): Promise<Result<SynonymDraft>> {
  const phrase = maskCards(synonym.phrase);
  const fault = await inCatalogLanguage(ctx, async () => faultIn(phrase, synonym.meaning, await readNames(ctx)));
  return fault ?? ok({ ...synonym, phrase });
}

export function addSynonym(app: Ctx, staff: Staff, typed: SynonymDraft): Promise<Result<Synonym>> {
  return inCatalogLanguage(app, () => saveSynonym(app, staff, typed));
}

async function saveSynonym(app: Ctx, staff: Staff, typed: SynonymDraft): Promise<Result<Synonym>> {
  const checked = await checkSynonym(app, typed);
  if (!checked.ok) return checked;
  const [{ phrase, meaning, from }, names] = [checked.value, await readNames(app)];
  const phraseKey = synonymKey(synonymWords(phrase));
  return transact(app, async (tx) => {
    // Two that are added at once must not both take the last place.
    await tx.db.execute(sql`lock table ${synonyms} in share row exclusive mode`);
    if ((await tx.db.$count(synonyms, ne(synonyms.phraseKey, phraseKey))) >= LIMITS.synonyms)
      return refuse(
        "conflict",
        "too_many_synonyms",
        `A shop can have at most ${LIMITS.synonyms} synonyms. Forget one first.`,
      );
    const source = from && (await markReviewed(tx, from));
    if (source && !source.ok) return source;
    const fields = { phrase, meaning, taughtBy: staff.name, createdAt: tx.now() };
    const [row] = await tx.db
      .insert(synonyms)
      .values({ id: tx.newId("synonym"), phraseKey, ...fields })
      .onConflictDoUpdate({ target: synonyms.phraseKey, set: fields })
      .returning();
    const synonym = toSynonym(present(row, "the synonym"), names);
    await audit(tx, staff, "teaching.add_synonym", synonym.id, { meaning });
    publish(tx, "catalog-words", "examples");
    return ok(synonym);
  });
}

export async function forgetSynonym(tx: Tx, staff: Staff, id: string): Promise<Result<typeof DONE>> {
  const [row] = await tx.db.delete(synonyms).where(eq(synonyms.id, id)).returning({ meaning: synonyms.meaning });
  if (!row) return refuse("not_found", "synonym_not_found", "There is no such synonym.");
  await audit(tx, staff, "teaching.forget_synonym", id, row);
  publish(tx, "catalog-words", "examples");
  return ok(DONE);
}
