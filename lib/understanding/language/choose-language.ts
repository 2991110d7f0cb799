import type { Language } from "@/lib/core/languages/speech";
import { fold, wordsOf } from "@/lib/core/text";
import type { InterpreterContext } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { readShopWords } from "@/lib/understanding/shop-words";
import { askedFor } from "./asked-for";
import { languageNotServed, looksForeign } from "./not-served";
import { withoutShopWords, wordsIn } from "./own-words";
import { writtenIn } from "./written-in";

/** `leans` is not enough to change a conversation's language, but the message may be an alarm in that one. */
export type LanguageChoice =
  | { verdict: "stays" }
  | { verdict: "asked" | "written" | "leans"; language: Language }
  | { verdict: "not_served"; code: string };

const STAYS: LanguageChoice = { verdict: "stays" };

/** It reads the catalogue's words only for a message that would otherwise change something. */
export async function chooseLanguage(
  ctx: Ctx,
  text: string,
  { state: { question }, goals, turn }: InterpreterContext,
  { current, served }: { current: Language; served: readonly Language[] },
): Promise<LanguageChoice> {
  const all = wordsIn(text);
  const takesAnyWords = question?.fill?.expects === "text" || question?.fill?.address !== undefined;
  const offered = new Set(question?.options?.flatMap(({ label }) => wordsOf(label)));

  const asked = served.length > 1 && askedFor(all, served);
  if (asked) {
    const { language, isExplicit, isOwnName } = asked;
    const name = fold(asked.name.text);
    // "French, please" may be a roast.
    const isMeant =
      isExplicit ||
      (!takesAnyWords &&
        !offered.has(name) &&
        ((isOwnName && language.code !== current.code) || !(await readShopWords(ctx)).has(name)));
    if (isMeant) return { verdict: "asked", language };
  }

  const setting = { current, served, isOpening: (turn?.position ?? 1) === 1, mayBeAddress: /[\d,]/.test(text) };
  if (!(served.length > 1 && writtenIn(all, setting)) && !looksForeign(all, served)) return STAYS;
  const shop = await readShopWords(ctx);
  const words = withoutShopWords(all, { has: (word) => shop.has(word) || offered.has(word) }, served);
  const found = served.length > 1 ? writtenIn(words, setting) : undefined;
  if (takesAnyWords) return found?.isClear ? { verdict: "leans", language: found.language } : STAYS;

  const awaitsAddress = goals.some(({ status, checkpoint }) => status === "active" && checkpoint.step === "address");
  const code = awaitsAddress || question?.fill ? undefined : await languageNotServed(words, served);
  if (code) return { verdict: "not_served", code };
  return found ? { verdict: found.isClear ? "written" : "leans", language: found.language } : STAYS;
}
