import { speech } from "@/lib/core/languages/speech";
import { STARTERS } from "@/lib/core/vocabulary/choices";
import type { CommandFlow } from "@/lib/engine/flow";
import { knownLanguage, languagesOf } from "@/lib/engine/scene-speech";
import { notServed, switched } from "./replies";

/** The turn is in the new language already, if the shop serves it. Whatever was asked or is to be confirmed still stands. */
export const setLanguage: CommandFlow<"set_language"> = async ({ language }, { state, goals }) =>
  language === speech().language.code
    ? { say: [switched(state.question || goals.length > 0 ? [] : STARTERS)], outcome: "same_question" }
    : { next: [{ type: "other_language", language }] };

export const otherLanguage: CommandFlow<"other_language"> = async ({ language }, scene) => ({
  say: [notServed({ served: languagesOf(scene), theirs: language ? knownLanguage(language) : undefined })],
  failure: "other_language",
  outcome: "same_question",
});
