import { type Language, perLanguage } from "@/lib/core/languages/speech";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { findLanguage } from "@/lib/platform/languages/languages";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { isChat, type Word } from "./own-words";
import { WORDS } from "./words";

const LEAST_WORDS = 3;
/** The share of its words that none of the shop's languages has among its common ones. */
const LEAST_UNKNOWN = 0.4;
/** The detector's score. Product names and slips reach the lower one, which is why that needs a word of chat as well. */
const LEAST_SCORE = { alone: 0.78, withChat: 0.68 };

/** The letters that a language's own words of chat are written with. */
const lettersOf = perLanguage((language) => new Set(WORDS.chat.words(language).join("")));

function isOtherScript(words: Word[], served: readonly Language[]): boolean {
  return words.every(({ key }) => [...key].every((letter) => !served.some((each) => lettersOf(each).has(letter))));
}

/** Whether too few of the words are the shop's languages' for the detector to be worth loading. */
export function looksForeign(words: Word[], served: readonly Language[]): boolean {
  const plain = words.filter(({ isCapital }) => !isCapital);
  if (plain.length < LEAST_WORDS) return false;
  const unknown = plain.filter(
    (word) => !isChat(word, served) && !served.some((each) => dictionaryOf(each).common.has(word.key)),
  );
  const chat = plain.filter((word) => isChat(word, served));
  const unheardOf = unknown.filter(({ key }) => !served.some((each) => dictionaryOf(each).words.has(key)));
  return unheardOf.length > 0 && unknown.length >= plain.length * LEAST_UNKNOWN && chat.length * 4 <= plain.length;
}

/** The code of the language that these words are clearly in, if the shop does not serve it. */
export async function languageNotServed(words: Word[], served: readonly Language[]): Promise<string | undefined> {
  if (!looksForeign(words, served)) return undefined;
  // It takes 27 MB, so a shop that never gets such a message never loads it.
  const { eld } = await oncePerProcess("language detector", () => import("eld/extrasmall"));
  const found = eld.detect(words.map(({ text }) => text).join(" "));
  const { language: code } = found;
  if (!code || served.some((each) => each.code === code)) return undefined;
  if (isOtherScript(words, served)) return code;
  if (!found.isReliable()) return undefined;
  const known = findLanguage(code);
  const hasChat = known && words.some((word) => !word.isCapital && isChat(word, [known]) && !isChat(word, served));
  // Where we have a language's words, a phrase without any of its chat is more likely the name of something.
  if (known && !hasChat) return undefined;
  return (found.getScores()[code] ?? 0) >= (hasChat ? LEAST_SCORE.withChat : LEAST_SCORE.alone) ? code : undefined;
}
