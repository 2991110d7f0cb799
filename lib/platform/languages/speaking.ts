import { AsyncLocalStorage } from "node:async_hooks";
import { ENGLISH, findSpeechBy, type Speech, speech } from "@/lib/core/languages/speech";
import { present } from "@/lib/core/result";
import { catalogLanguageSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { readSetting } from "@/lib/platform/settings/read";
import { findLanguage } from "./languages";
import { wordingsInForce } from "./wordings";

const spoken = oncePerProcess("speech", () => {
  const storage = new AsyncLocalStorage<Speech>();
  findSpeechBy(() => storage.getStore());
  return storage;
});

/** All that `work` reads and says, however deep and however much later, is in this speech. The rest of it stays as it is. */
export function speaking<T>(changes: Partial<Speech>, work: () => T): T {
  return spoken.run({ ...speech(), ...changes }, work);
}

/**
 * Changes the speech of the whole `speaking` that is under way, for work that cannot be wrapped once its speech is
 * known: React renders a page's components when it chooses, and not inside the one that returned them.
 */
export function speakFromNowOn(changes: Partial<Speech>): void {
  Object.assign(present(spoken.getStore(), "a speech of this work's own"), changes);
}

/** The speech of this shop's buyer who has this locale. */
export async function speechFor(ctx: Ctx, locale: string): Promise<Speech> {
  const language = findLanguage(locale) ?? ENGLISH;
  return {
    language,
    locale: findLanguage(locale) && locale.includes("-") ? locale : language.grammar.locale,
    catalogLanguage: findLanguage((await readSetting(ctx, catalogLanguageSetting)).language) ?? ENGLISH,
    wordings: await wordingsInForce(ctx),
  };
}
