import { truncate } from "@/lib/core/text";
import { type ReturnReason, returnReasonSchema } from "@/lib/core/vocabulary/returns";
import { optionsOf, titlesIn } from "@/lib/features/discovery";
import {
  type Heard,
  intentOf,
  type Read,
  type Span,
  tagged,
  wordAfter,
  wordsBefore,
} from "@/lib/understanding/choose/heard";
import { numberIn } from "@/lib/understanding/link/numbers";
import { areOnlyOptions, isContainer, optionNamedBy, respelt } from "@/lib/understanding/link/option-words";
import { is, isContent, isTelling, says } from "@/lib/understanding/link/words";
import type { Request, TaggedWord } from "@/lib/understanding/parse/requests";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import type { Goods, Item, Wanted } from "./goods";
import { WORDS } from "./words";

const ITEMS_READ = 8;
const SURE_OF_SHOPPING = 0.9;
const PROBLEMS: Partial<Record<string, ReturnReason>> = {
  damaged: "faulty",
  wrong: "wrong",
  missing: "late",
  late: "late",
  lost: "late",
  not_received: "late",
};

function named(words: readonly TaggedWord[]): string {
  return truncate(respelt(words), 200);
}

function startOf({ words }: Span): number {
  return words[0]?.start ?? 0;
}

function wordsBetween({ words }: Heard, first: Span, second: Span): TaggedWord[] {
  return words.filter(({ start }) => start >= (first.words.at(-1)?.end ?? 0) && start < startOf(second));
}

/** The words by which the second name only says which of the first is meant: "the battery for the drill". */
function joining(heard: Heard, first: Span, second: Span): TaggedWord[] {
  const between = wordsBetween(heard, first, second);
  return between.length <= 2 && says(between.slice(0, 1), GENERAL.for, GENERAL.of, GENERAL.on) ? between : [];
}

/** What a name may have between its parts, as "the blue pair of boots" has. */
function isOneName(heard: Heard, first: Span, second: Span): boolean {
  const between = wordsBetween(heard, first, second);
  const isDescription = areOnlyOptions(first.words) || areOnlyOptions(second.words);
  return isDescription && between.length <= 3 && !says(between, WORDS.betweenNames);
}

/** "The drill is great, I'm keeping that": its sentence says so before any other thing is named. */
function isKept({ words }: Heard, span: Span): boolean {
  const rest = words.filter(({ start }) => start >= (span.words.at(-1)?.end ?? 0));
  const end = rest.findIndex(({ key, role }) => /^[.!?]/.test(key) || role !== "");
  const clause = end < 0 ? rest : rest.slice(0, end);
  const at = clause.findIndex((word) => is(word, WORDS.keeping));
  return (
    at >= 0 &&
    says(clause.slice(at + 1, at + 2), GENERAL.it, GENERAL.thisOrThat, GENERAL.them, GENERAL.these) &&
    !says(clause, WORDS.notKeeping)
  );
}

/** Each name with the spans that are about it: those after it, and for the first those before it too. A count leads its name. */
function itemsIn(heard: Heard): { name: Span; about: Span[] }[] {
  const names: Span[] = [];
  const isName = ({ words }: Span): boolean =>
    words.some(
      (word) =>
        word.marks.includes("title") ||
        word.marks.includes("option") ||
        !(isContainer(word) || is(word, WORDS.theOrder, WORDS.noName)),
    );
  for (const span of tagged(heard, "product").filter((each) => isName(each) && !isKept(heard, each))) {
    const last = names.at(-1);
    const joint = last ? joining(heard, last, span) : [];
    if (last && isOneName(heard, last, span)) names.splice(-1, 1, { ...last, words: [...last.words, ...span.words] });
    else if (last && joint[0]) names.splice(-1, 1, { ...last, words: [...last.words, ...joint, ...span.words] });
    else names.push(span);
  }
  // Beside a thing's own name, a word that only describes something in a title is part of the story: "it soaked the bed".
  const isKind = ({ words }: Span): boolean => words.some(({ marks }) => marks.includes("kind"));
  const isStray = (name: Span): boolean =>
    name.words.length === 1 &&
    !isKind(name) &&
    name.words[0]?.marks.includes("title") === true &&
    !says(wordsBefore(heard, name, 2), WORDS.listing) &&
    !is(wordAfter(heard, name), GENERAL.and);
  if (names.some(isKind)) names.splice(0, names.length, ...names.filter((name) => !isStray(name)));
  const ownerOf = (span: Span): Span | undefined =>
    (span.role === "quantity" &&
      names.find((name) => wordsBefore(heard, name, 4).some((word) => span.words.includes(word)))) ||
    (names.findLast((name) => startOf(name) < startOf(span)) ?? names[0]);
  return names
    .slice(0, ITEMS_READ)
    .map((name) => ({ name, about: heard.spans.filter((span) => ownerOf(span) === name) }));
}

function countIn(spans: Span[]): number | undefined {
  return tagged({ spans }, "quantity")
    .map(({ words }) => numberIn(words))
    .findLast((count) => count !== undefined);
}

function itemOf(heard: Heard, name: Span, about: Span[]): Item {
  const was = tagged({ spans: about }, "old").filter(({ words }) =>
    words.every(({ marks }) => marks.includes("option") && !marks.includes("number")),
  );
  const next = wordAfter(heard, name);
  const isListed = says([...wordsBefore(heard, name, 2), ...(next ? [next] : [])], WORDS.listing);
  const isOwned = says(wordsBefore(heard, name, 2).slice(0, 1), WORDS.beforeWhatTheyOwn);
  const isThing =
    isListed || (name.words.some(({ marks }) => marks.includes("kind")) && !isOwned && !/['’]s$/.test(name.text));
  return {
    words: named([...was.flatMap(({ words }) => words), ...name.words]),
    quantity: countIn(about),
    mayBePart: !isThing || undefined,
  };
}

function reasonIn({ spans, parts }: Heard): ReturnReason | undefined {
  const told = parts.flatMap(({ intent, topic }) => (intent === "order_problem" && PROBLEMS[topic]) || []);
  // The shop's own faults come first among the reasons.
  return returnReasonSchema.options.find((kind) => spans.some(({ role }) => role === kind)) ?? told[0];
}

/** The catalogue's words that have no role, each run by itself. In a request that names nothing, those said before it. */
export function mentionedIn({ words, message, spans }: Heard): string[] {
  const own = titlesIn(words.map((word) => (word.role ? { ...word, marks: [] } : word)));
  const earlier = message.filter(({ start }) => start < (words[0]?.start ?? 0));
  const isNamed = own.length > 0 || tagged({ spans }, "product", "kept", "all").length > 0;
  return (isNamed ? own : titlesIn(earlier)).slice(0, ITEMS_READ).map(named);
}

/** "Return something from my order", and not "return my order". */
function isOfAPart({ words, parts }: Heard): boolean {
  const at = words.findIndex((word) => is(word, WORDS.theOrder));
  // "The goods in my order" are all of them.
  if (words.some((word, place) => is(word, GENERAL.the) && says(words.slice(place + 1, place + 2), WORDS.allTheGoods)))
    return false;
  return (
    says(words.slice(Math.max(0, at - 3), Math.max(0, at)), WORDS.outOf) ||
    says(words, WORDS.aPart) ||
    parts.some(({ intent, topic }) => intent === "order_problem" && topic === "missing")
  );
}

function isOfTheWhole(heard: Heard): boolean {
  const at = heard.words.findIndex((word) => is(word, WORDS.theOrder));
  return at >= 0 && !says(heard.words.slice(Math.max(0, at - 3), at), GENERAL.of) && !isOfAPart(heard);
}

export function goodsIn(heard: Heard): Goods {
  const items = itemsIn(heard).map(({ name, about }) => itemOf(heard, name, about));
  const count = countIn(heard.spans);
  // "The coat and the collar, those two" counts the names.
  const countsTheNames =
    items.length > 1 &&
    count === items.length &&
    items.filter(({ quantity }) => quantity).length === 1 &&
    heard.words.some((word, at) => is(word, GENERAL.these, GENERAL.both) && heard.words[at + 1]?.role !== "product");
  const kept = [...tagged(heard, "kept", "excluded"), ...tagged(heard, "product").filter((span) => isKept(heard, span))]
    .slice(0, ITEMS_READ)
    .map(({ words }) => named(words));
  return {
    items: countsTheNames ? items.map((item) => ({ ...item, quantity: undefined })) : items,
    kept,
    mentioned: items.length === 0 && says(heard.words, WORDS.whole) ? [] : mentionedIn(heard),
    all:
      tagged(heard, "all").length > 0 ||
      (items.length === 0 && kept.length > 0 && says(heard.words, WORDS.theRest)) ||
      (items.length === 0 && kept.length === 0 && isOfTheWhole(heard)) ||
      undefined,
    some: isOfAPart(heard) || undefined,
    quantity: items.length === 0 ? count : undefined,
    reasonKind: reasonIn(heard),
  };
}

function wantedOf(heard: Heard, about: Span[]): Wanted {
  const plain = heard.words.filter(({ role }) => ["", "new", "option"].includes(role));
  const which = plain
    .map((word, at) => (says(plain.slice(0, at).slice(-2), GENERAL.same) ? undefined : optionNamedBy(word)))
    .find(Boolean);
  const options = optionsOf(tagged({ spans: about }, "new", "option"));
  return {
    options: options.length === 0 && which ? [`other ${which}`] : options,
    hints: truncate(plain.map(({ typed }) => typed).join(" "), 500),
  };
}

/** Each item of a request, with what is wanted in its place. "Swap the coat and the hat for large" wants it of both. */
export function swapsIn(heard: Heard): (Item & Wanted)[] {
  const items = itemsIn(heard);
  if (items.length === 0) {
    const was = tagged(heard, "old").filter(({ words }) =>
      words.some(({ marks }) => marks.includes("title") || marks.includes("option")),
    );
    const words = was[0] && named(was.flatMap((span) => span.words));
    return [
      { words, mayBePart: words ? true : undefined, quantity: countIn(heard.spans), ...wantedOf(heard, heard.spans) },
    ];
  }
  return items.map(({ name, about }, at) => {
    const saying = items.slice(at).find((each) => tagged({ spans: each.about }, "new", "option", "quantity")[0]);
    return { ...itemOf(heard, name, about), ...wantedOf(heard, saying?.about ?? about) };
  });
}

/** While an order's item or one of its options is asked for, words that open with a name or only give options answer that. */
export function readItemAnswer(heard: Heard): Read {
  const { fill, topic } = heard.state.question ?? {};
  const [name] = tagged(heard, "product");
  if (
    topic === "order_item" &&
    name &&
    !heard.asks &&
    wordsBefore(heard, name, 3).every((word) => !isContent(word)) &&
    says(heard.words.slice(0, 1), GENERAL.the, GENERAL.thisOrThat)
  )
    return { type: "answer", text: fill?.field === "about" ? heard.text : name.text };
  const given = tagged(heard, "product", "option", "new").flatMap(({ words }) => words);
  const isOnlyOptions = given.some(isTelling) && areOnlyOptions(given) && !heard.asks;
  return fill?.expects === "options" && "asked" in fill.command && isOnlyOptions
    ? { type: "answer", text: named(given) }
    : null;
}

/** It sounds like shopping, but asks nothing: "the thingy that holds a phone", "still sealed". */
function onlyDescribes(request: Request): boolean {
  const { words, labels } = request;
  if (intentOf(request) === "refine_search" && !words.some(({ role }) => role === "product")) return true;
  const isLooking = ["product_question", "search_products", "refine_search"].includes(intentOf(request));
  return isLooking && (labels[0]?.confidence ?? 0) < SURE_OF_SHOPPING && !words.some(({ key }) => key.includes("?"));
}

/** The one of two requests whose intent `leads`, where the other is only its story or its details. */
export function leaderOf(earlier: Request, later: Request, leads: string, stories: readonly string[]): Request | false {
  const [lead, story] = intentOf(earlier) === leads ? [earlier, later] : [later, earlier];
  const isDetail = intentOf(story) === "fragment" && story === later;
  return intentOf(lead) === leads && (isDetail || onlyDescribes(story) || stories.includes(intentOf(story))) && lead;
}
