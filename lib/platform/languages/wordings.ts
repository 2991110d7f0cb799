import { and, desc, eq, or } from "drizzle-orm";
import { wordings } from "@/drizzle/schema/wordings";
import { indexWordings, wordingKey } from "@/lib/core/messages/catalog";
import { lengthMismatch, type Mismatch, mismatchOf } from "@/lib/core/messages/mismatch";
import { LABELS, type Wording, type WordingRef } from "@/lib/core/vocabulary/wordings";
import type { Ctx, Tx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";
import { publish } from "@/lib/platform/live/publish";
import { findLanguage } from "./languages";
import { originalOf } from "./originals";

type WordingRow = typeof wordings.$inferSelect;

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

/** Those that can be said, in every language. A message waits for them before it is saved, so they come by capture's own pool. */
export const wordingsInForce = cachedUntil("wordings", async (ctx) =>
  indexWordings(worded(await latestWordings({ ...ctx, db: ctx.captureDb })).filter((wording) => !faultIn(wording))),
);

/** Reads these very versions, whatever has become of them since, and gives a way to look each up. */
export async function readWordings(
  ctx: Ctx,
  refs: readonly WordingRef[],
): Promise<(ref: WordingRef) => Wording | undefined> {
  const keyOf = (ref: WordingRef): string => `${ref.version} ${wordingKey(ref)}`;
  const { language, folder, id, version } = wordings;
  const wanted = [...new Map(refs.map((ref) => [keyOf(ref), ref])).values()].map((ref) =>
    and(eq(language, ref.language), eq(folder, ref.folder), eq(id, ref.id), eq(version, ref.version)),
  );
  const rows =
    wanted.length > 0
      ? await ctx.db
          .select()
          .from(wordings)
          .where(or(...wanted))
      : [];
  const found = new Map(worded(rows).map((wording) => [keyOf(wording), wording]));
  return (ref) => found.get(keyOf(ref));
}

/** False if there is such a version already. */
export async function addWording(tx: Tx, wording: Omit<WordingRow, "at">): Promise<boolean> {
  const added = await tx.db
    .insert(wordings)
    .values({ ...wording, at: tx.now() })
    .onConflictDoNothing()
    .returning({ version: wordings.version });
  publish(tx, "wordings");
  return added.length > 0;
}
