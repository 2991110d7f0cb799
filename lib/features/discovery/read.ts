import { truncate } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import {
  type Heard,
  intentOf,
  type Read,
  type Reads,
  type Span,
  tagged,
  wordsBefore,
} from "@/lib/understanding/choose/heard";
import { numberIn } from "@/lib/understanding/link/numbers";
import { areOnlyOptions, isContainer } from "@/lib/understanding/link/option-words";
import { linksOf, nameOf } from "@/lib/understanding/link/products";
import { is, isTelling, says } from "@/lib/understanding/link/words";
import type { Request } from "@/lib/understanding/parse/requests";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { aspectSchema, FROM_FIELDS } from "./commands";
import { completing, isPointing, itemOf, referencesOf, withNames } from "./read-item";
import { readRefinement, readSearch } from "./read-search";
import { WORDS } from "./words";

/** A story this near to some product is a need, though it asks for nothing. */
const NEAR_ENOUGH = { remark: 0.36, out_of_scope: 0.44 };
const SURE = 0.9;
const STORY_WORDS = 3;
const SHORT_QUESTION = 4;

/** "Will a roasting tin fit in the oven?" and "how big is the door of the oven?" are both asked of the oven. */
function withSubjectFirst(heard: Heard): Heard {
  const [first, second] = tagged(heard, "product");
  const lead = second ? wordsBefore(heard, second, 2) : [];
  if (
    !first ||
    !says(lead.slice(-1), GENERAL.the, GENERAL.your, GENERAL.thisOrThat) ||
    says(lead, GENERAL.and, GENERAL.or)
  )
    return heard;
  const isAPart = !first.words.some(({ marks }) =>
    marks.includes(says(lead, GENERAL.on, GENERAL.of, GENERAL.in) ? "kind" : "title"),
  );
  const isAnyOne = says(wordsBefore(heard, first, 1), GENERAL.a, GENERAL.my) && !says(lead, GENERAL.of);
  return isAPart || isAnyOne ? { ...heard, spans: heard.spans.filter((span) => span !== first) } : heard;
}

/** "Does the pump come with the Cloud mattress?" is asked of the one that is named more fully. */
function withFullestName(heard: Heard): Heard {
  const names = tagged(heard, "product").filter(({ words }) => !areOnlyOptions(words));
  if (names.length < 2 || heard.topic !== "detail" || says(heard.words, GENERAL.and, GENERAL.or)) return heard;
  const [first = 0, second = 0] = names.map(({ text }) => {
    const [best] = linksOf(nameOf(text, heard.names), heard.names);
    return best && best.unexplained.length === 0 && best.kindFit > 0 ? best.hits : 0;
  });
  const isFuller = second > first && (first === 0 || says(wordsBefore(heard, names[1] as Span, 2), GENERAL.with));
  return isFuller ? { ...heard, spans: heard.spans.filter((span) => span !== names[0]) } : heard;
}

function isOnlyAPlace(heard: Heard, name: Span): boolean {
  return says(wordsBefore(heard, name, 2), GENERAL.in) && name.words.every(({ marks }) => !marks.includes("kind"));
}

function readQuestion(heard: Heard): Read {
  const { state, words, before } = heard;
  const { product, options, quantity } = itemOf(heard);
  const isOfNothing = !product.words && !isPointing(product) && !state.selected && !state.search && before.length === 0;
  // "How do I know when it has set?", with no product in view, tells a need.
  if (isOfNothing && words.filter(isTelling).length >= STORY_WORDS && heard.topic !== "price")
    return { as: "search_products", topic: "need" };
  const aspect = aspectSchema.safeParse(heard.topic).data;
  // "What soap is in stock?" asks for a list.
  const [kind] = tagged(heard, "product");
  if (aspect === "stock" && kind && says(wordsBefore(heard, kind, 1), GENERAL.what))
    return {
      type: "search_products",
      constraints: [
        { facet: "topic", value: kind.text },
        { facet: "in_stock", value: "in stock" },
      ],
    };
  const several = referencesOf(heard);
  // A second name is mostly what the first should go with: "does the lid fit the pan?"
  // "How far does a tin go?" is asked of the product in hand.
  const [name] = tagged(heard, "product");
  const [first, second] = name?.words ?? [];
  const isOfAUnit =
    state.selected &&
    name &&
    first &&
    isContainer(first) &&
    !is(second, GENERAL.of) &&
    says(wordsBefore(heard, name, 1), GENERAL.a, GENERAL.one, GENERAL.each, GENERAL.per);
  // "And in the oven?" goes on about the product in hand, where the word names no product by itself.
  const goesOn = state.question?.followUp && is(words[0], GENERAL.and) && name && isOnlyAPlace(heard, name);
  const products =
    isOfAUnit || goesOn
      ? [{}]
      : several.length > 1 && (aspect === "price" || aspect === "stock" || (!aspect && says(words, GENERAL.and)))
        ? several
        : [product];
  return products.map((each) =>
    aspect
      ? { type: "product_question", product: each, options, quantity, aspect, question: truncate(heard.text, 500) }
      : { type: "view_product", product: each, options },
  );
}

function readComparison(heard: Heard): Command {
  const aspect = aspectSchema.safeParse(heard.topic).data;
  // After two things to compare, a name that follows "on" or "for" belongs to the point.
  const uses = tagged(heard, "product").filter(
    (span, at) => at > 1 && says(wordsBefore(heard, span, 2), GENERAL.on, GENERAL.in, GENERAL.for),
  );
  const point = heard.words
    .filter((word) => !word.role || uses.some(({ words }) => words.includes(word)))
    .map(({ typed }) => typed);
  const products = referencesOf({ ...heard, spans: heard.spans.filter((span) => !uses.includes(span)) }).slice(0, 4);
  return { type: "compare_products", products, aspect, question: aspect && truncate(point.join(" "), 500) };
}

/** A name, a place, an option or a number, with no verb. It goes on with whatever was being done. */
function readFragment(heard: Heard): Read {
  const { state, words, asks, spans } = heard;
  const completed = completing(heard);
  if (completed) return completed;
  const { product, options, quantity } = itemOf(heard);
  const followUp = heard.before.findLast(({ type }) => type === "product_question") ?? state.question?.followUp;
  const goesOn = asks || says(words, GENERAL.and, GENERAL.about, GENERAL.same, GENERAL.meant);
  const isDefinite = isPointing(product) || says(words, WORDS.definite) || (!product.words && options.length > 0);
  // "What about the microwave?" is another question, and no other product.
  const isOfNoProduct =
    tagged(heard, "product").length > 0 &&
    !words.some(({ marks }) => marks.includes("title") || marks.includes("option"));
  if (
    followUp?.type === "product_question" &&
    goesOn &&
    isOfNoProduct &&
    !isPointing(product) &&
    !FROM_FIELDS.includes(followUp.aspect)
  )
    return { ...followUp, question: truncate(heard.text, 500), aspect: "detail" };
  if (followUp?.type === "product_question" && goesOn && isDefinite) return { ...followUp, product, options };
  if (isPointing(product) || (state.search && product.words && isDefinite))
    return { type: "view_product", product, options, quantity };

  const number = spans.every(({ role }) => role === "quantity") ? numberIn(words) : undefined;
  if (number !== undefined)
    return state.search && Number.isInteger(number) ? { type: "view_product", product: { index: number } } : null;
  const names = tagged(heard, "product").flatMap((span) => span.words);
  if (spans.length > 0 && areOnlyOptions(names)) return { as: "refine_search" };
  return { as: "search_products" };
}

function readStory(heard: Heard): Read {
  const least = NEAR_ENOUGH[heard.intent === "remark" ? "remark" : "out_of_scope"];
  const namesAProduct = heard.words.some(({ marks }) => marks.includes("kind") && marks.includes("title"));
  // "And how bright", after another question about it.
  const { followUp } = heard.state.question ?? {};
  if (followUp && says(heard.words.slice(0, 2), GENERAL.and, GENERAL.about) && tagged(withNames(heard), "product")[0])
    return readFragment(withNames(heard));
  if (followUp && heard.intent === "out_of_scope" && heard.words.length <= SHORT_QUESTION)
    return { as: "product_question", topic: "detail" };
  const isNeed = heard.nearness >= least && !(heard.intent === "remark" && namesAProduct);
  return isNeed ? { as: "search_products", topic: "need" } : null;
}

/** With nothing to change, what is wanted instead is the thing sought. */
function withNewAsName(heard: Heard): Heard {
  const renamed = <Each extends { role: string }>(each: Each): Each =>
    each.role === "new" ? { ...each, role: "product" } : each;
  return { ...heard, words: heard.words.map(renamed), spans: heard.spans.map(renamed) };
}

/** "No more than 20 on the paints" speaks of what was just asked for. */
function isBudgetFor({ words }: Request): boolean {
  const name = words.findIndex(({ role }) => role === "product");
  return is(words[name - 1], GENERAL.the) && words.slice(0, name).some(({ role }) => role.endsWith("_price"));
}

export const READS: Reads = {
  readers: {
    search_products: (heard) => readSearch(heard.topic === "" ? withNames(withNewAsName(heard)) : heard),
    refine_search: (heard) => completing(heard) ?? readRefinement(withNewAsName(heard)),
    product_question: (heard) => readQuestion(withFullestName(withSubjectFirst(heard))),
    compare_products: (heard) =>
      readComparison(heard.topic === "detail" && heard.state.search ? heard : withNames(heard)),
    fragment: (heard) => readFragment(withNewAsName(heard)),
    help: ({ words }) =>
      words.filter(isTelling).length > STORY_WORDS ? { as: "search_products", topic: "need" } : null,
    // "Any offers at the moment?" asks for what is on sale.
    store_question: ({ words, confidence }) =>
      confidence < SURE && says(words, WORDS.offers) && !says(words, WORDS.codes)
        ? { type: "search_products", constraints: [{ facet: "on_sale", value: "on sale" }] }
        : null,
    remark: readStory,
    out_of_scope: readStory,
  },
  // "My dog pulls. Do you have harnesses? Under 30" is one search, and "mugs and kettles" two.
  continues: (earlier, later) =>
    (intentOf(earlier) === "compare_products" && intentOf(later) === "fragment") ||
    (!later.labels[0]?.topic.startsWith("any_") &&
      !earlier.labels[0]?.topic.startsWith("any_") &&
      [earlier, later].every((request) => ["search_products", "refine_search"].includes(intentOf(request))) &&
      (isBudgetFor(later) ||
        says(later.words.slice(0, 2), GENERAL.not, GENERAL.no, GENERAL.without) ||
        ![earlier, later].every(({ words }) => words.some(({ role }) => role === "product")))),
};
