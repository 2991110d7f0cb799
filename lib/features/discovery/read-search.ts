import { toMinor } from "@/lib/core/money";
import { isSize } from "@/lib/core/product-words";
import { truncate } from "@/lib/core/text";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { ConstraintValue } from "@/lib/core/vocabulary/constraints";
import { type Heard, type Read, tagged, wordAfter, wordsBefore } from "@/lib/understanding/choose/heard";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import { numberIn } from "@/lib/understanding/link/numbers";
import {
  areOnlyOptions,
  isColour,
  isContainer,
  isDuration,
  isMeasure,
  respelt,
} from "@/lib/understanding/link/option-words";
import { exactlyNamed, linksOf, nameOf } from "@/lib/understanding/link/products";
import { is, isContent, isTelling, says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { active } from "./constraints";
import { itemOf, withRefusals } from "./read-item";
import { WORDS } from "./words";

const AROUND_SHARE = 0.25;
const MOST_CRITERIA = 12;
const PRODUCTS_CHECKED = 50;
const STORY_WORDS = 4;
const ABOUT_A_PRODUCT = ["product_question", "compare_products", "add_to_cart", "change_cart", "remove_from_cart"];

function phraseOf(words: readonly LinkedWord[]): string {
  return truncate(respelt(words), 200);
}

/** Prices are in the shop's currency, whichever sign is typed. */
function pricesIn(heard: Heard): ConstraintValue[] {
  const amounts = tagged(heard, "min_price", "max_price", "around_price").flatMap((span) => {
    const { role, words } = span;
    const next = wordAfter(heard, span);
    const isOfSomethingElse = [...words, ...(next ? [next] : [])].some((word) => isMeasure(word) || isDuration(word));
    const amount = isOfSomethingElse ? undefined : numberIn(words.filter(isContent));
    const value = amount === undefined ? null : toMinor(String(amount), heard.currency);
    return value === null ? [] : { role, value };
  });
  const [first, second] = amounts;
  if (!first) return [];
  const range = (low: number, high: number): ConstraintValue[] => [
    { facet: "min_price", value: Math.round(low) },
    { facet: "max_price", value: Math.round(high) },
  ];
  if (second && first.value < second.value) return range(first.value, second.value);
  const { role, value } = second ?? first;
  if (role === "around_price") return range(value * (1 - AROUND_SHARE), value * (1 + AROUND_SHARE));
  return [{ facet: role === "min_price" ? "min_price" : "max_price", value }];
}

/** "Green medium" is two options, and "navy blue" or "2 kg" one. */
function optionsIn(words: readonly LinkedWord[], { names }: Heard): ConstraintValue[] {
  const runs: { name: string; words: LinkedWord[] }[] = [];
  for (const word of words.filter((each) => isContent(each) && !is(each, GENERAL.size, GENERAL.colour))) {
    const known = names.optionStems.get(word.spelling?.stems[0] ?? word.stem);
    const name = isColour(word)
      ? "colour"
      : isSize(word.key) || /^\d/.test(word.key) || is(word, GENERAL.extra)
        ? "size"
        : (known ?? "option");
    const last = runs.at(-1);
    if (last && (last.name === name || isMeasure(word))) last.words.push(word);
    else runs.push({ name, words: [word] });
  }
  return runs.map(({ name, words }) => {
    const value = phraseOf(words);
    return {
      facet: "option",
      name,
      value: name === "size" && /^\p{L}{1,2}$/u.test(value) ? value.toUpperCase() : value,
    };
  });
}

/** A word of the name is a filter only where such products have it as an option. Otherwise it merely describes. */
function thingIn(heard: Heard): ConstraintValue[] {
  const { names } = heard;
  const spans = tagged(heard, "product");
  const text = truncate(spans.map((span) => span.text).join(" "), 200);
  if (exactlyNamed(text, names).length > 0) return [{ facet: "topic", value: text }];
  const words = spans.flatMap((span) => span.words);
  if (!words.some(isTelling)) return [];
  // A bottle or a bag is the thing itself in a shop that sells them.
  if (areOnlyOptions(words) && !words.some((word) => isContainer(word) && word.marks.includes("kind")))
    return optionsIn(words, heard);
  const branded = words.filter(({ marks }) => marks.includes("brand") && !marks.includes("kind"));
  const brand = names.brands.get(branded.map(({ stem, spelling }) => spelling?.stems[0] ?? stem).join(" "));
  const links = linksOf(nameOf(text, names), names).slice(0, PRODUCTS_CHECKED);
  const fitting = links.filter(({ unexplained }) => unexplained.length === links[0]?.unexplained.length);
  const options = words.filter(({ spelling, marks }) => {
    const stem = spelling?.stems[0] ?? "";
    return (
      !marks.includes("kind") &&
      fitting.some(({ entry }) => entry.optionStems.has(stem)) &&
      !fitting.some(({ entry }) => entry.titleStems.includes(stem))
    );
  });
  const rest = words.filter((word) => !options.includes(word) && !(brand && branded.includes(word)));
  return [
    ...(rest.some(isTelling) ? [{ facet: "topic" as const, value: phraseOf(rest) }] : []),
    ...optionsIn(options, heard),
    ...(brand ? [{ facet: "brand" as const, value: truncate(brand, 200) }] : []),
  ];
}

function filtersIn(heard: Heard): ConstraintValue[] {
  const each = (role: string, make: (words: LinkedWord[]) => ConstraintValue | ConstraintValue[]): ConstraintValue[] =>
    tagged(heard, role).flatMap(({ words }) => make(words));
  return [
    ...each("option", (words) => optionsIn(words, heard)),
    ...each("quality", (words) => ({ facet: "topic", name: "feature", value: phraseOf(words) })),
    ...each("excluded", (words) => ({ facet: "exclusion", value: phraseOf(words) })),
    ...each("in_stock", () => ({ facet: "in_stock", value: "in stock" })),
    ...each("on_sale", () => ({ facet: "on_sale", value: "on sale" })),
    ...pricesIn(heard),
  ];
}

function sortOf(heard: Heard): CommandOf<"search_products">["sort"] {
  return tagged(heard, "dearest")[0] ? "price_high" : tagged(heard, "cheapest")[0] ? "price_low" : undefined;
}

/** The buyer's own words for what they want it for, without their budget and what they rule out. */
function storyIn({ words, remarks }: Heard): LinkedWord[] {
  const own = words.filter(({ role }) => ["", "product", "quality", "option"].includes(role));
  return [...remarks, ...own].sort((one, other) => one.start - other.start);
}

/** In "a lid for the kettle" the first name is the thing, and the second what it is for. */
function withPurpose(heard: Heard): Heard {
  const names = tagged(heard, "product");
  const at = names.findIndex((span, place) => place > 0 && says(wordsBefore(heard, span, 2), GENERAL.for));
  if (at < 0 || !names[0]?.words.some(({ marks }) => marks.includes("kind"))) return heard;
  const purposes = names.slice(at);
  const isOfPurpose = ({ start }: LinkedWord): boolean =>
    purposes.some(({ words }) => words.some((word) => word.start === start));
  return {
    ...heard,
    spans: heard.spans.filter((span) => !purposes.includes(span)),
    words: heard.words.map((word) => (isOfPurpose(word) ? { ...word, role: "" } : word)),
  };
}

/** In a story, a name that is no kind of thing in this shop only sets the scene: the dog that pulls, the sofa that was ruined. */
function onlySetsTheScene(heard: Heard): boolean {
  const text = tagged(heard, "product")
    .map((span) => span.text)
    .join(" ");
  const story = [...heard.remarks, ...heard.words].filter((word) => !word.role && isTelling(word));
  if (!text || story.length < (heard.topic === "need" ? 1 : STORY_WORDS)) return false;
  return !linksOf(nameOf(text, heard.names), heard.names).some(({ kindFit, hits }) => kindFit === 2 || hits > 1);
}

export function readSearch(request: Heard): Read {
  const { asks, others } = request;
  const isAside = request.topic === "need" && !asks && !says(request.words, WORDS.askingForIdeas);
  const isOfTheirOwn =
    !asks &&
    says(request.words.slice(0, 1), GENERAL.my) &&
    says(request.words, WORDS.being) &&
    !says(request.words, GENERAL.want);
  if ((isAside || isOfTheirOwn) && others.some((intent) => ABOUT_A_PRODUCT.includes(intent))) return [];
  // With a list on show, what follows "no collars" is its reason, and no new need.
  const refusing = withRefusals(request);
  if (
    request.state.search &&
    refusing.spans.length === 1 &&
    tagged(refusing, "excluded")[0]?.words[0] === request.words[1]
  )
    return { type: "search_products", constraints: filtersIn(refusing) };
  const isStory = onlySetsTheScene(request) || (request.topic === "need" && !tagged(request, "product")[0]);
  const spans = request.spans.filter(
    ({ role, words }) => role !== "product" && (role !== "option" || words.every(isColour)),
  );
  const heard = isStory ? { ...request, topic: "need", spans } : withPurpose(withRefusals(request));
  const { topic, words, remarks } = heard;
  const [thing, filters, sort] = [thingIn(heard), filtersIn(heard), sortOf(heard)];
  if (topic === "brands") return { type: "browse", by: "brand" };
  const isNamed = thing.some(({ facet }) => facet === "topic");
  const lastNamed = words.findLastIndex(({ role }) => role === "product");
  const budget = words.findIndex(({ role }) => role.endsWith("_price"));
  const purpose = [
    ...remarks,
    ...words.filter(
      ({ role }, at) => !role && (topic === "need" || at > lastNamed) && !(at < budget && at >= budget - 3),
    ),
  ].filter(isTelling);
  const isNeed =
    topic === "need" ||
    (topic === "" &&
      (isNamed
        ? purpose.length > (is(words[lastNamed + 1], GENERAL.for) ? 0 : 1)
        : thing.length + filters.length + heard.before.length === 0));
  const story: ConstraintValue = {
    facet: "topic",
    name: isNamed ? "purpose" : "need",
    value: truncate(respelt(storyIn(heard)), 400),
  };
  // A need holds its qualities already.
  // "Any ukuleles among those?" keeps what those were chosen by.
  const isAmongThose = words.some(
    (word, at) => is(word, WORDS.among) && says(words.slice(at + 1, at + 2), GENERAL.these),
  );
  const earlier = isAmongThose ? active(heard.state.constraints).filter(({ facet }) => facet !== "topic") : [];
  const criteria = [
    ...earlier.map(({ facet, name, value }) => ({ facet, name, value })),
    ...thing,
    ...(isNeed && purpose[0] ? [story] : []),
    ...filters.filter(({ name }) => isNamed || !isNeed || name !== "feature"),
  ];
  if (criteria.length > 0 || sort)
    return { type: "search_products", constraints: criteria.slice(0, MOST_CRITERIA), sort };
  return topic === "browse" || heard.before.length === 0 ? { type: "browse" } : [];
}

const WITHDRAWALS: Record<string, Command> = {
  any_colour: { type: "remove_constraint", facet: "option", name: "colour" },
  any_size: { type: "remove_constraint", facet: "option", name: "size" },
  any_price: { type: "remove_constraint", facet: "max_price" },
  any_brand: { type: "remove_constraint", facet: "brand" },
  no_filters: { type: "remove_constraint" },
};

export function readRefinement(request: Heard): Read {
  const heard = withRefusals(request);
  const { topic } = heard;
  const constraints = filtersIn(heard).slice(0, MOST_CRITERIA - 2);
  if (topic === "cheaper" || topic === "dearer" || topic === "similar")
    return { type: "refine_search", change: topic, constraints, product: itemOf(heard).product };
  if (WITHDRAWALS[topic]) return WITHDRAWALS[topic];
  const thing = thingIn(heard);
  // A thing, a plain amount or an order needs no earlier result to be understood.
  if (thing.some(({ facet }) => facet === "topic") || pricesIn(heard).length > 0 || sortOf(heard))
    return readSearch({ ...heard, topic: "" });
  const criteria = [...thing, ...constraints].slice(0, MOST_CRITERIA);
  if (criteria.length === 0 && topic !== "more" && heard.before.length > 0) return [];
  return { type: "refine_search", change: criteria.length > 0 ? "same" : "more", constraints: criteria };
}
