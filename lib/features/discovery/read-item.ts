import { toMinor } from "@/lib/core/money";
import { sizeDirection } from "@/lib/core/product-words";
import { truncate } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import { type Heard, type Span, tagged, wordAfter, wordsBefore } from "@/lib/understanding/choose/heard";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import { halfSizeIn, numberIn, placesIn } from "@/lib/understanding/link/numbers";
import { areOnlyOptions, isContainer, respelt } from "@/lib/understanding/link/option-words";
import { is, isContent, isTelling, nounOf, says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import type { ProductReference } from "./commands";
import { WORDS } from "./words";

export type Item = { product: ProductReference; options: string[]; quantity?: number };

const PICKS = ["cheapest", "dearest", "other"] as const;
const OPTIONS_KEPT = 6;

export function isPointing({ index, pick, priceMinor }: ProductReference): boolean {
  return index !== undefined || pick !== undefined || priceMinor !== undefined;
}

export function wordsOf(spans: readonly Span[]): string | undefined {
  return truncate(spans.map(({ text }) => text).join(" "), 200) || undefined;
}

/** The name of what is wanted in another thing's place. "The ukulele one" keeps its "one", which stands for that kind. */
export function replacementIn(heard: Heard, spans: readonly Span[]): string | undefined {
  const last = spans.at(-1);
  const isOfTheKind = last && is(wordAfter(heard, last), GENERAL.ones) && last.words.at(-1)?.marks.includes("kind");
  return isOfTheKind ? truncate(`${wordsOf(spans)} one`, 200) : wordsOf(spans);
}

export function optionsOf(spans: readonly Span[]): string[] {
  return spans.map(({ words }) => truncate(halfSizeIn(words) ?? respelt(words), 200)).slice(-OPTIONS_KEPT);
}

export function quantityOf(heard: Heard): number | undefined {
  return tagged(heard, "quantity")
    .filter((span) => !is(wordAfter(heard, span), GENERAL.per))
    .map(({ words }) => numberIn(words))
    .findLast((each) => each !== undefined);
}

function pointerOf({ role, words }: Span): ProductReference[] {
  if (role === "place") return placesIn(words).map((index) => ({ index }));
  if (role === "all") return [{ pick: says(words, GENERAL.both) ? "both" : "all" }];
  return PICKS.filter((pick) => pick === role).map((pick) => ({ pick }));
}

/** Each run of the catalogue's own words. */
export function titlesIn<Each extends LinkedWord>(words: readonly Each[]): Each[][] {
  const runs: Each[][] = [[]];
  for (const word of words) {
    if (word.marks.includes("title") && isTelling(word)) runs.at(-1)?.push(word);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function titleIn(words: readonly LinkedWord[]): LinkedWord[] {
  return titlesIn(words).reduce((longest, run) => (run.length >= longest.length ? run : longest), []);
}

/** For a request that must name something. If the parser tagged no name, the catalogue's own words are taken for one. */
export function withNames(heard: Heard): Heard {
  if (
    heard.spans.some(
      ({ role }) =>
        ["product", "new", "excluded"].includes(role) || PICKS.some((pick) => pick === role) || role === "place",
    )
  )
    return heard;
  if (says(heard.words, WORDS.pronouns)) return heard;
  // An opening verb may be in some title too.
  const found = titlesIn(heard.words.filter(({ role }) => !role));
  const kinds = found.filter((run) => run.some(({ marks }) => marks.includes("kind")));
  const runs = kinds[0] && found[0]?.[0] === heard.words[0] && found[0] !== kinds[0] ? found.slice(1) : found;
  const named = new Set(runs.flat());
  const words = heard.words.map((word) => (named.has(word) ? { ...word, role: "product" } : word));
  const added = runs.map(
    (run): Span => ({
      role: "product",
      words: words.filter(({ start }) => run.some((each) => each.start === start)),
      text: truncate(respelt(run), 200),
    }),
  );
  return {
    ...heard,
    words,
    spans: [...heard.spans, ...added].sort((one, other) => (one.words[0]?.start ?? 0) - (other.words[0]?.start ?? 0)),
  };
}

/** A name that the parser left untagged, or the one that "it" stands for in "My sister has the copper kettle. How much is it?" */
function mentioned({ words, remarks: remarked, message, state, before }: Heard): string | undefined {
  // With nothing in view, a request that was turned down names its product as well: "don't add the grinder. How much is it?"
  const isUnaided = !state.selected && !state.search && before.length === 0 && remarked.length === 0;
  const remarks = isUnaided ? message.filter((word) => !word.role && word.start < (words[0]?.start ?? 0)) : remarked;
  const untagged = titleIn(words.filter((word) => !word.role && !isContainer(word) && !is(word, GENERAL.extra)));
  const article = words[words.findIndex(({ start }) => start === untagged[0]?.start) - 1];
  const lead = words.filter(({ start }) => start < (article?.start ?? 0));
  const isPointedBackAt =
    untagged.length > 1 && says(words.slice(lead.length + 1), GENERAL.it, GENERAL.these, GENERAL.them);
  const isNamed =
    article &&
    (is(article, GENERAL.the, GENERAL.your) || isPointedBackAt) &&
    !says(lead, GENERAL.it, GENERAL.they, GENERAL.them);
  if (!isNamed && !state.selected && !state.search && remarks.length === 0 && nounOf(untagged)?.marks.includes("kind"))
    return truncate(respelt(untagged), 200);
  const title = isNamed ? untagged : titleIn(remarks.filter(({ start }) => start < (words[0]?.start ?? 0)));
  const isEnough = isNamed || title.length > 1 || (title.length > 0 && !state.selected && !state.search);
  return isEnough ? truncate(respelt(title), 200) : undefined;
}

/** "No collars" and "not one of those chains" rule them out, whatever the parser took them for. */
export function withRefusals(heard: Heard): Heard {
  const isRefused = (span: Span): boolean => {
    const lead = wordsBefore(heard, span, 4);
    const last = lead.findLast((word) => !is(word, WORDS.afterARefusal));
    // "No the blue one" corrects, and "not the blue one" refuses.
    return is(last, WORDS.refusing) && (!is(last, GENERAL.no) || last === lead.at(-1));
  };
  const roleOf = (span: Span): string =>
    span.role === "product" && !heard.asks && isRefused(span) ? "excluded" : span.role;
  return { ...heard, spans: heard.spans.map((span) => ({ ...span, role: roleOf(span) })) };
}

/** "A drinker, not the heated one": the title's words straight after "not". */
function turnedDown({ words }: Heard): string | undefined {
  const at = words.findIndex((word) => is(word, GENERAL.not));
  const after = at < 0 ? [] : words.slice(at + (says(words.slice(at + 1, at + 2), GENERAL.the, GENERAL.a) ? 2 : 1));
  const [run] = titlesIn(after);
  return run && run[0] === after[0] && run.every(({ role }) => role !== "product" && role !== "new")
    ? truncate(respelt(run), 200)
    : undefined;
}

/** "Five tins, please" names no product, unless the shop sells tins. */
function isOnlyAUnit(words: readonly LinkedWord[]): boolean {
  return words.every((word) => isContainer(word) && !word.marks.includes("title"));
}

/** "The $30 one" points into a list by its price, which is no part of a name. */
function apartFromPrice(heard: Heard): { heard: Heard; priceMinor?: number } {
  const { words, state, intent } = heard;
  const at = words.findIndex(
    ({ marks, role }, place) =>
      marks.includes("number") &&
      !marks.includes("title") &&
      (role === "product" || (role.endsWith("_price") && intent === "add_to_cart")) &&
      (is(words[place - 1], GENERAL.currency) || is(words[place + 1], GENERAL.currency)) &&
      !words[place + 1]?.marks.includes("option"),
  );
  const priceMinor = at >= 0 && state.search && toMinor(String(numberIn(words.slice(at, at + 1))), heard.currency);
  if (!priceMinor) return { heard };
  const isKept = (word: LinkedWord): boolean => word !== words[at] && !is(word, GENERAL.currency);
  const spans = heard.spans
    .map((span) => ({ ...span, words: span.words.filter(isKept) }))
    .filter((span) => span.words.some(isContent))
    .map((span) => ({ ...span, text: truncate(respelt(span.words), 200) }));
  return { heard: { ...heard, spans }, priceMinor };
}

/** The one thing that a request is about. */
export function itemOf(request: Heard): Item {
  const { heard, priceMinor } = apartFromPrice(request);
  const [first, ...others] = tagged(heard, "product").filter(({ words }) => !isOnlyAUnit(words));
  // A name may come in parts, as in "the blue bag of compost", but one after "the" is another thing.
  const apart = others.findIndex(
    (span) =>
      says(wordsBefore(heard, span, 1), GENERAL.the, GENERAL.my, GENERAL.your) && !areOnlyOptions(first?.words ?? []),
  );
  // With nothing on show, "the top" of a thing that was just named is no place in a list.
  const isOfAPart =
    !heard.state.search && !heard.state.selected && heard.before.length === 0 && mentioned(heard) !== undefined;
  const [pointer] = heard.spans.filter(({ role }) => role !== "place" || !isOfAPart).flatMap(pointerOf);
  // "One cedar oil, the big bottle".
  const sizes = (apart < 0 ? [] : others.slice(apart)).filter(({ words }) =>
    words.every(({ key }) => sizeDirection(key) !== 0),
  );
  const name = wordsOf(first ? [first, ...(apart < 0 ? others : others.slice(0, apart))] : []);
  const isAKind = first?.words.some(
    (word) => isContainer(word) && word.marks.includes("kind") && first.words.length === 1,
  );
  const shown =
    (first && !isAKind && areOnlyOptions(tagged(heard, "product").flatMap(({ words }) => words))) || undefined;
  return {
    product: {
      ...pointer,
      ...(priceMinor && { priceMinor }),
      words: name ?? (pointer || priceMinor ? undefined : mentioned(heard)),
      shown,
      not: name && turnedDown(heard),
    },
    options: optionsOf([...tagged(heard, "option"), ...sizes]),
    quantity: quantityOf(heard),
  };
}

/** A request that runs on from one thing to the next, cut where a count or an article follows a name and leads to another. */
export function listedIn(heard: Heard): Heard[] {
  const { words, spans } = heard;
  const cuts = spans.flatMap((span, at) => {
    const earlier = spans.slice(0, at).findLast(({ role }) => role === "product");
    if (span.role !== "product" || !earlier || areOnlyOptions(earlier.words) || areOnlyOptions(span.words)) return [];
    const between = words.filter(
      ({ start }) => start >= (earlier.words.at(-1)?.end ?? 0) && start < (span.words[0]?.start ?? 0),
    );
    const isAnother =
      !says(between, GENERAL.for, GENERAL.not, GENERAL.with, GENERAL.of) ||
      between.some(({ role }) => role === "quantity");
    if (
      between.length === 2 &&
      between[0]?.key === "," &&
      is(between[1], GENERAL.the) &&
      nounOf(span.words)?.marks.includes("kind")
    )
      return between[0].start;
    return (
      (isAnother && between.find((word) => word.role === "quantity" || is(word, WORDS.beforeAnother))?.start) || []
    );
  });
  return [0, ...cuts].map((from, at) => {
    const isIn = ({ start }: { start: number }): boolean =>
      start >= from && start < (cuts[at] ?? Number.POSITIVE_INFINITY);
    return { ...heard, words: words.filter(isIn), spans: spans.filter((span) => span.words.some(isIn)) };
  });
}

/** Each of the things that a request lists. A name straight after a place or a pick belongs to it: "the second kettle". */
export function referencesOf({ spans }: Heard): ProductReference[] {
  return spans.flatMap((span, at): ProductReference[] => {
    const follows = (one?: Span, other?: Span): boolean =>
      one !== undefined &&
      other?.role === "product" &&
      pointerOf(one).length > 0 &&
      (other.words[0]?.start ?? 0) - (one.words.at(-1)?.end ?? 0) <= 1;
    if (span.role === "product") return follows(spans[at - 1], span) ? [] : [{ words: span.text }];
    const words = follows(span, spans[at + 1]) ? spans[at + 1]?.text : undefined;
    return pointerOf(span).map((pointer) => ({ ...pointer, words }));
  });
}

/** "Large in blue", "two of the glass one": what a command about a product was waiting for. */
export function completing(heard: Heard): Command | null {
  const { fill, topic } = heard.state.question ?? {};
  const { product, options, quantity } = itemOf(heard);
  const command = fill?.command;
  if (
    !command ||
    !("product" in command) ||
    !("options" in command || command.type === "add_to_cart") ||
    heard.before.length > 0
  )
    return null;
  if (
    heard.spans.some(
      ({ role }) => !["product", "option", "new", "quantity", "place", "cheapest", "dearest", "all"].includes(role),
    )
  )
    return null;
  if (topic === "which_product" && command.type !== "change_cart" && (product.words || isPointing(product))) {
    const isAmongThem =
      isPointing(product) ||
      says(heard.words, GENERAL.the, GENERAL.one) ||
      tagged(heard, "product").every(({ words }) => words.every(({ marks }) => !marks.includes("kind")));
    const earlier = "options" in command ? (command.options ?? []) : [];
    return isAmongThem
      ? ({
          ...command,
          product,
          options: [...earlier, ...options].slice(-OPTIONS_KEPT),
          ...(quantity && { quantity }),
        } as Command)
      : null;
  }
  const names = tagged(heard, "product", "new");
  const given = [...options, ...optionsOf(names)];
  if (
    isPointing(product) ||
    !areOnlyOptions(names.flatMap(({ words }) => words)) ||
    (given.length === 0 && quantity === undefined)
  )
    return null;
  // With a product merely on show, "in green?" is a question and not a purchase.
  if (topic === "add_it" && heard.intent !== "add_to_cart" && (quantity === undefined || heard.asks)) return null;
  const earlier = "options" in command ? (command.options ?? []) : [];
  return {
    ...command,
    options: [...earlier, ...given].slice(-OPTIONS_KEPT),
    ...(quantity !== undefined && { quantity }),
  } as Command;
}
