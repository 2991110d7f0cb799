import { and, desc, eq, or } from "drizzle-orm";
import { wordings } from "@/drizzle/schema/wordings";
import { indexWordings } from "@/lib/core/messages/catalog";
import { lengthMismatch, type Mismatch, mismatchOf } from "@/lib/core/messages/mismatch";
import { LABELS, type Wording, type WordingRef } from "@/lib/core/vocabulary/wordings";
import type { Ctx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";
import { findLanguage } from "./languages";
import { originalOf } from "./originals";

export type WordingRow = typeof wordings.$inferSelect;

/** Why it cannot be said, if it cannot. An upgrade may change or remove the message that it was written for. */
export function faultIn(wording: Omit<Wording, "version">): Mismatch | { cause: "gone"; message: string } | undefined {
  const { folder, id, text } = wording;
  if (folder === LABELS) return lengthMismatch(text);
  const language = findLanguage(wording.language);
  const original = language && originalOf(language, folder, id);
  if (!language || original === undefined) return { cause: "gone", message: "This message no longer exists." };
  return mismatchOf(original, text, language.grammar.locale);
}

/** The highest version of each, those that went back to the original included. */
export function latestWordings(ctx: Ctx): Promise<WordingRow[]> {
  const { language, folder, id, version } = wordings;
  return ctx.db.selectDistinctOn([language, folder, id]).from(wordings).orderBy(language, folder, id, desc(version));
}

function worded(rows: WordingRow[]): Wording[] {
  return rows.flatMap(({ at: _, text, ...ref }) => (text === null ? [] : { ...ref, text }));
}

/** Those that can be said, in every language. */
export const wordingsInForce = cachedUntil("wordings", async (ctx) =>
  indexWordings(worded(await latestWordings(ctx)).filter((wording) => !faultIn(wording))),
);

/** These very versions, whatever has become of them since. */
export async function readWordings(ctx: Ctx, refs: readonly WordingRef[]): Promise<Wording[]> {
  if (refs.length === 0) return [];
  const isOne = ({ language, folder, id, version }: WordingRef): ReturnType<typeof and> =>
    and(
      eq(wordings.language, language),
      eq(wordings.folder, folder),
      eq(wordings.id, id),
      eq(wordings.version, version),
    );
  const distinct = new Map(refs.map((ref) => [JSON.stringify(ref), ref]));
  return worded(
    await ctx.db
      .select()
      .from(wordings)
      .where(or(...[...distinct.values()].map(isOne))),
  );
}
