import { ordinalOf } from "@/lib/core/languages/numbers";
import { withoutElisions } from "@/lib/core/languages/stem";
import { WORDS } from "@/lib/core/languages/words";
import { isNamedBy, valuesNamed } from "@/lib/core/product-words";
import { speltOut, wordsOf } from "@/lib/core/text";
import type { Command } from "./command";
import type { Question } from "./state";

function placeOf(word: string): number | null {
  if (WORDS.last.has(word)) return -1;
  const place = ordinalOf(word) ?? Number(/^\d{1,2}$/.exec(word));
  return place > 0 ? place - 1 : null;
}

/** The one option that a message names and says nothing beyond: by its label, part of it, or else its place. */
export function optionChosen({ options = [] }: Question, text: string): Command | null {
  const labels = options.map(({ label }) => label);
  const words = wordsOf(withoutElisions(text).replace(/\p{P}(?=\s|$)/gu, "")).filter(
    (word) => !WORDS.courtesy.has(speltOut(word)),
  );
  const said = words.join(" ");
  const whole = labels.filter((label) => wordsOf(label).join() === wordsOf(text).join());
  if (said === "" && whole.length === 0) return null;
  const [named = []] = [whole, valuesNamed(labels, said), labels.filter((label) => isNamedBy(label, said))].filter(
    (some) => some.length > 0,
  );
  if (named.length === 1) return options.find(({ label }) => label === named[0])?.command ?? null;
  const place = words.length === 1 && named.length === 0 ? placeOf(said) : null;
  return place === null ? null : (options.at(place)?.command ?? null);
}
