import { speech } from "@/lib/core/languages/speech";
import { STARTERS } from "@/lib/core/vocabulary/choices";
import type { CommandFlow } from "@/lib/engine/flow";
import { knownLanguage, languagesOf } from "@/lib/engine/scene-speech";
import { notServed, switched } from "./replies";

/** The turn is in the new language already, if the shop serves it. Whatever was asked or is to be confirmed still stands. */
export const setLanguage: CommandFlow<"set_language"> = async ({ language }, { state: { question }, goals }) => {
  if (language !== speech().language.code) return { next: [{ type: "other_language", language }] };
  const say = [switched(question || goals.length > 0 ? [] : STARTERS)];
  // A form that is asked field by field keeps its labels, so it is shown again.
  const filling = question?.topic === "form_field" && goals.findLast(({ status }) => status === "active");
  return filling ? { say, next: [filling.checkpoint.resume] } : { say, outcome: "same_question" };
};

export const otherLanguage: CommandFlow<"other_language"> = async ({ language }, scene) => ({
  say: [notServed({ served: languagesOf(scene), theirs: language ? knownLanguage(language) : undefined })],
  failure: "other_language",
  outcome: "same_question",
});
