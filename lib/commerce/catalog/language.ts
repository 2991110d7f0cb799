import { sql } from "drizzle-orm";
import { ENGLISH, type Language } from "@/lib/core/languages/speech";
import { catalogLanguageSetting, shopSetting } from "@/lib/core/settings/shop";
import { speltOut, wordsOf } from "@/lib/core/text";
import type { Ctx } from "@/lib/platform/context";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { findLanguage } from "@/lib/platform/languages/languages";
import { languagesAmong } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { readFreshSetting, readFreshSettings } from "@/lib/platform/settings/read";

const PRODUCTS_SAMPLED = 200;
const DESCRIPTION_CHARACTERS = 300;
/** So many times the words, so that a catalogue in two languages is not indexed again at every edit. */
const CLEAR_LEAD = 1.2;

export function inLanguage<T>(language: Language, work: () => T): T {
  return speaking({ language, catalogLanguage: language }, work);
}

/** For work on the catalogue's own words, whoever asked for it. */
export async function inCatalogLanguage<T>(ctx: Ctx, work: () => Promise<T>): Promise<T> {
  const { language } = await readFreshSetting(ctx, catalogLanguageSetting);
  return inLanguage(findLanguage(language) ?? ENGLISH, work);
}

/** The one of the shop's languages that its products are written in, if they are now indexed in another. */
export async function otherCatalogLanguage(ctx: Ctx): Promise<Language | undefined> {
  const [{ languages }, { language: indexed }] = await readFreshSettings(ctx, shopSetting, catalogLanguageSetting);
  const served = languagesAmong(languages);
  if (served.length === 1) return served[0].code === indexed ? undefined : served[0];
  const rows = await ctx.db.execute<{ text: string }>(sql`
    select concat_ws(' ', title, category, left(description, ${DESCRIPTION_CHARACTERS})) as text
    from products where published and not sample order by sequence limit ${PRODUCTS_SAMPLED}`);
  const words = rows.flatMap(({ text }) => wordsOf(text)).map(speltOut);
  const [best] = served
    .map((language) => {
      const known = words.filter((word) => dictionaryOf(language).common.has(word)).length;
      return { language, score: language.code === indexed ? CLEAR_LEAD * (known + 1) : known };
    })
    .sort((one, other) => other.score - one.score);
  return best?.language.code === indexed ? undefined : best?.language;
}
