import { WORDS as COMMON } from "@/lib/core/languages/words";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import {
  completing,
  itemOf,
  optionsOf,
  type ProductReference,
  quantityOf,
  referencesOf,
  replacementIn,
  wordsOf,
} from "@/lib/features/discovery";
import { type Heard, type Read, type Span, tagged, wordsBefore } from "@/lib/understanding/choose/heard";
import { numberIn, placesIn } from "@/lib/understanding/link/numbers";
import { areOnlyOptions, optionNamedBy } from "@/lib/understanding/link/option-words";
import { says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { untaggedOption } from "./read-add";
import { WORDS } from "./words";

const EVEN = 0.5;

/** A line is named by its options too: "the blue mug". */
function lineOf(heard: Heard, ...roles: string[]): ProductReference {
  const naming = tagged(heard, ...roles).filter(
    ({ words }) => words.length > 1 || numberIn(words) === undefined || roles.includes("option"),
  );
  const { product } = itemOf(heard);
  return product.priceMinor ? product : { ...product, words: wordsOf(naming) ?? product.words };
}

/** What is wanted in a line's place: other options of its product, or another product. */
function replacementOf(heard: Heard): Pick<CommandOf<"change_cart">, "options" | "to"> {
  const wanted = tagged(heard, "new");
  const words = wanted.flatMap((span) => span.words);
  const options = optionsOf(tagged(heard, "option"));
  if (heard.topic === "other") {
    const which = heard.words.map(optionNamedBy).find(Boolean);
    return which ? { options: [`other ${which}`] } : { to: { pick: "other" } };
  }
  if (areOnlyOptions(words)) return { options: [...options, ...optionsOf(wanted)].slice(-6) };
  const isPlain = words.every(({ marks }) => !marks.includes("title"));
  const [index] = isPlain ? placesIn(words) : [];
  if (index !== undefined) return { to: { index }, options };
  if (isPlain && says(words, WORDS.cheaper)) return { to: { pick: "cheapest" }, options };
  if (isPlain && says(words, WORDS.dearer)) return { to: { pick: "dearest" }, options };
  return { to: { words: replacementIn(heard, wanted) }, options };
}

/** In "I meant the filters, not the fountain", what is not the old name is the new one. */
export function withSides(heard: Heard): Heard {
  const old = tagged(heard, "product", "old", "new").find(
    (span) => says(wordsBefore(heard, span, 2), GENERAL.not) && !areOnlyOptions(span.words),
  );
  if (!old || (old.role !== "new" && tagged(heard, "new")[0])) return heard;
  const roleOf = (span: Span): string => (span === old ? "old" : span.role === "product" ? "new" : span.role);
  return { ...heard, spans: heard.spans.map((span) => ({ ...span, role: roleOf(span) })) };
}

/** A change must be to something. If the parser tagged nothing, it is the option left untagged, or the name that was meant. */
export function withTarget(heard: Heard): Heard {
  if (heard.topic !== "" || tagged(heard, "new", "option", "quantity").length > 0) return heard;
  const [only, another] = heard.spans;
  if (
    only &&
    !another &&
    areOnlyOptions(only.words) &&
    says(wordsBefore(heard, only, 2), GENERAL.instead, WORDS.secondThoughts) &&
    !says(wordsBefore(heard, only, 1), GENERAL.than)
  )
    return { ...heard, spans: [{ ...only, role: "new" }] };
  const option = says(heard.words, WORDS.tooMuch) ? undefined : untaggedOption(heard);
  if (option) return { ...heard, spans: [...heard.spans, { ...option, role: "new" }] };
  const isMeant = (span: Span): boolean => span.role === "product" && says(wordsBefore(heard, span, 2), WORDS.wanted);
  return { ...heard, spans: heard.spans.map((span) => (isMeant(span) ? { ...span, role: "new" } : span)) };
}

export function readChange(heard: Heard): Read {
  const { topic, state } = heard;
  const completed = topic === "" && state.question?.topic !== "add_it" ? completing(heard) : null;
  if (completed) return completed;
  // In "16 is too heavy, change it to the 12" neither number counts anything.
  const isASize = ({ words }: Span): boolean =>
    words.every(({ marks }) => marks.includes("option")) &&
    tagged(heard, "new").some((span) => numberIn(span.words) !== undefined) &&
    says(heard.words.filter(({ start }) => start > (words[0]?.start ?? 0)).slice(0, 5), WORDS.tooMuch);
  const count = tagged(heard, "quantity").some(isASize) ? undefined : quantityOf(heard);
  // A count for the product on show, under a label that is in doubt, has nothing to change.
  const isOnlyACount = count !== undefined && topic === "" && heard.spans.every(({ role }) => role === "quantity");
  if (isOnlyACount && heard.confidence < EVEN && !state.cartLine && (state.selected ?? state.search)) return null;
  const line = lineOf(heard, "product", "old");
  const product = topic === "other" ? { words: line.words } : line;
  const change = { type: "change_cart", product } as const;
  // With a name and no word for "more", it is an add, which comes to the same.
  if (topic === "more" && line.words && !says(heard.words, WORDS.more)) return { as: "add_to_cart" };
  if (topic === "more" || topic === "fewer") {
    const named = lineOf(heard, "product", "option", "new");
    return { ...change, product: named, more: (count ?? 1) * (topic === "more" ? 1 : -1) };
  }
  if (topic === "double") return { ...change, times: 2 };
  const was = tagged(heard, "old").map(({ words }) => (words.length === 1 ? numberIn(words) : undefined))[0];
  return {
    ...change,
    ...replacementOf(heard),
    was,
    ...(topic === "some" ? { part: count ?? 1 } : { quantity: count }),
  };
}

export function readRemoval(heard: Heard): Read {
  if (heard.topic === "except") {
    const keep = referencesOf(heard).slice(0, 8);
    return keep.length > 0 ? { type: "keep_in_cart", keep } : null;
  }
  const product = lineOf(heard, "product", "option");
  const places = referencesOf(heard).filter(({ index }) => index !== undefined);
  // The last first, so that taking one out does not move the next.
  const products =
    places.length > 1 ? places.toSorted((one, other) => (other.index ?? 0) - (one.index ?? 0)) : [product];
  // A count that the parser missed must not widen into the whole line.
  const missed = heard.words.filter(
    ({ role }, at, all) =>
      !role &&
      at > 0 &&
      !all[at - 1]?.role &&
      !says(all.slice(0, at), GENERAL.the, GENERAL.thisOrThat, COMMON.last, GENERAL.my),
  );
  const quantity = quantityOf(heard) ?? (missed.length <= 3 ? numberIn(missed) : undefined);
  return products.map((each) => ({ type: "remove_from_cart", product: each, quantity }));
}
