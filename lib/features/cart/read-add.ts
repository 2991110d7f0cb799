import { truncate } from "@/lib/core/text";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import { completing, itemOf, listedIn, optionsOf, referencesOf } from "@/lib/features/discovery";
import { type Heard, type Read, type Span, tagged, wordsBefore } from "@/lib/understanding/choose/heard";
import { numberIn } from "@/lib/understanding/link/numbers";
import { areOnlyOptions, isMeasure, respelt } from "@/lib/understanding/link/option-words";
import { type Link, linksOf, nameOf } from "@/lib/understanding/link/products";
import { is, isContent, isPlural, nounOf, says, splitWords } from "@/lib/understanding/link/words";
import type { TaggedWord } from "@/lib/understanding/parse/requests";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

/** A pair of gloves is one item, and a pair of mugs two: the title's word for what it is says which, by being plural or not. */
function isPairOfSingles(heard: Heard): boolean {
  const [name] = tagged(heard, "product");
  const last = nounOf(name?.words ?? []);
  if (!name || !last || !isPlural(last) || !tagged(heard, "quantity").some(({ words }) => says(words, WORDS.pair)))
    return false;
  const [best] = linksOf(nameOf(name.text, heard.names), heard.names);
  const title = splitWords(best?.entry.title ?? "");
  return title.some((word) => word.stem === best?.entry.kind && !isPlural(word)) && !says(title, WORDS.soldTogether);
}

/** "Two leads, one red and one blue": each count with the options between it and the next. */
function sharesOf(heard: Heard): Pick<CommandOf<"add_to_cart">, "quantity" | "options">[] {
  const startOf = ({ words }: Pick<Span, "words">): number => words[0]?.start ?? 0;
  const options = tagged(heard, "option");
  const untagged = options.flatMap((span) => {
    const lead = wordsBefore(heard, span, 2);
    const one = lead.find((word) => is(word, GENERAL.one));
    return one && lead.slice(lead.indexOf(one)).every(({ role }) => !role) ? { words: [one] } : [];
  });
  const counts = [...tagged(heard, "quantity"), ...untagged].sort((one, other) => startOf(one) - startOf(other));
  // In "red 2, blue 3" each count follows its options.
  const follows = options[0] && counts[0] && startOf(options[0]) < startOf(counts[0]);
  const countOf = (span: Span): (typeof counts)[number] | undefined =>
    follows
      ? counts.find((count) => startOf(count) > startOf(span))
      : counts.findLast((count) => startOf(count) < startOf(span));
  const shares = counts
    .map((count) => ({
      quantity: numberIn(count.words),
      options: optionsOf(options.filter((span) => countOf(span) === count)),
    }))
    .filter((share) => share.options.length > 0);
  return shares.length > 1 ? shares : [];
}

/** "Wait, I need three of those", just after one went in, is three in all. */
function correctsTheCount({ words, spans, state }: Heard): boolean {
  const isOnlyACount = spans.length === 1 && spans[0]?.role === "quantity" && !says(words, WORDS.adding);
  return state.cartLine !== null && isOnlyACount && says(words.slice(0, 2), WORDS.correcting);
}

/** The one option of the catalogue's that has no role and is not turned down. */
export function untaggedOption({ words }: Heard): Span | undefined {
  const [only, another] = words.filter(
    ({ role, marks }, at) =>
      !role &&
      marks.includes("option") &&
      !marks.includes("title") &&
      !says(words.slice(Math.max(0, at - 3), at), GENERAL.negation),
  );
  return only && !another ? { role: "option", words: [only], text: only.typed } : undefined;
}

/** What an add leaves to be understood: the option in "not the orange, the yellow", and the name in "one pink and one green cap". */
export function withImplied(heard: Heard): Heard {
  const { words, spans, after, state, before } = heard;
  const turnsOneDown = words.some(
    (word, at) => is(word, GENERAL.not) && words.slice(at + 1, at + 4).some(({ marks }) => marks.includes("option")),
  );
  // "Not the mallet, give me the hammer".
  if (tagged(heard, "new")[0] && !tagged(heard, "product")[0] && !state.cartLine)
    return {
      ...heard,
      spans: spans.flatMap((span) =>
        span.role === "old" ? [] : span.role === "new" ? { ...span, role: "product" } : span,
      ),
    };
  const option = turnsOneDown && !tagged(heard, "option")[0] ? untaggedOption(heard) : undefined;
  if (option) return { ...heard, spans: [...spans, option] };
  const name = after.filter((word) => word.role === "product" && !areOnlyOptions([word]));
  const leansOnTheNext = !state.selected && !state.search && before.length === 0 && tagged(heard, "option")[0];
  return leansOnTheNext && name[0] && !tagged(heard, "product")[0]
    ? { ...heard, spans: [...spans, { role: "product", words: name, text: truncate(respelt(name), 200) }] }
    : heard;
}

/** "Into the basket" says where it goes, in a shop that sells baskets too. */
export function withoutTheCart(heard: Heard): Heard {
  const isTheCart = (word: TaggedWord, at: number): boolean =>
    is(word, WORDS.cart) && says(heard.words.slice(Math.max(0, at - 2), at), WORDS.into);
  const cart = heard.words.find(isTheCart);
  if (!cart) return heard;
  return {
    ...heard,
    words: heard.words.map((word) => (word === cart ? { ...word, role: "", marks: [] } : word)),
    spans: heard.spans.filter(({ words }) => words.length > 1 || words[0] !== cart),
  };
}

function refusesToRemove(words: readonly TaggedWord[]): boolean {
  return words.some((word, at) => is(word, GENERAL.dont) && is(words[at + 1], WORDS.removing));
}

/** "Don't remove the tongs, only the spatula" removes the spatula. */
function afterOnly({ message, words }: Heard): number | undefined {
  const only = words.find((word) => is(word, GENERAL.only));
  const earlier = message.filter(({ start }) => start < (only?.start ?? 0));
  return refusesToRemove(earlier) && !says(words, WORDS.add, GENERAL.want) ? only?.start : undefined;
}

export function removedInstead(heard: Heard): Heard | null {
  const from = afterOnly(heard);
  return from === undefined
    ? null
    : { ...heard, spans: heard.spans.filter(({ words }) => (words[0]?.start ?? 0) > from) };
}

export function readAdd(heard: Heard): Read {
  if (correctsTheCount(heard)) return { as: "change_cart" };
  // "Don't take it out, I'll need it" asks for no more of it.
  if (heard.spans.length === 0 && refusesToRemove(heard.message)) return { as: "deny", topic: "request" };
  // After an add in the same message, words that name nothing do not add the same again: "no converter, I've got one".
  const namesNothing =
    heard.spans.every(({ role }) => role === "quantity" || role === "excluded") && !says(heard.words, WORDS.adding);
  if (namesNothing && heard.before.at(-1)?.type === "add_to_cart" && !itemOf(heard).product.words)
    return { as: "remark" };
  // Nor do they beside an add that names its product: "oh, I forgot, add a shaker".
  const isBesideAnAdd = heard.others.includes("add_to_cart") && heard.message.some(({ role }) => role === "product");
  const isOfItsOwn =
    says(heard.words, WORDS.more) ||
    (heard.before.length === 0 &&
      says(heard.words, GENERAL.it, GENERAL.them, GENERAL.thisOrThat, GENERAL.these, WORDS.add));
  if (isBesideAnAdd && heard.spans.length === 0 && !isOfItsOwn && !itemOf(heard).product.words) return { as: "remark" };
  // "School list: one ruler, two pens".
  const isAHeading =
    heard.words.at(-1)?.key === ":" &&
    !heard.words.some(({ marks, role }) => marks.includes("kind") || role === "quantity");
  if (isBesideAnAdd && isAHeading) return { as: "remark" };
  const completed = completing(heard);
  if (completed?.type === "add_to_cart" || completed?.type === "change_cart") return completed;
  return listedIn(heard).flatMap((item) => {
    const { product, options, quantity: count } = itemOf(item);
    const quantity = (count ?? 1) === 1 && isPairOfSingles(item) ? 2 : count;
    const shares = sharesOf(item);
    if (shares.length > 0) return shares.map((share): Command => ({ type: "add_to_cart", product, ...share }));
    const places = referencesOf(item).filter(({ index }) => index !== undefined);
    return (places.length > 1 ? places : [product]).map(
      (each): Command => ({ type: "add_to_cart", product: each, quantity, options }),
    );
  });
}

function onlyFit(name: string, { names }: Heard): Link | undefined {
  const [best, next] = linksOf(nameOf(name, names), names);
  return best?.cost === 0 && next?.cost !== 0 ? best : undefined;
}

/** "The camp mug in red, please" is an order, as is "the red one, please" of the product in hand. "Red mugs, please" only names a kind of thing. */
export function isAnOrder(heard: Heard): boolean {
  const [first] = tagged(heard, "product");
  const name = first && areOnlyOptions(first.words) ? undefined : first;
  const isBoth = tagged(heard, "all").some(({ words }) => says(words, GENERAL.both));
  const isSettled =
    tagged(heard, "option")[0] ||
    (!first && isBoth) ||
    first !== name ||
    says(heard.words, WORDS.just) ||
    is(heard.words[0], GENERAL.the);
  if (!isSettled || !says(heard.words, GENERAL.please, WORDS.then)) return false;
  const { selected, cartLine, search } = heard.state;
  if (!name && isBoth) return cartLine === null && (selected ?? search) !== null;
  if (!name)
    return (
      selected !== null && cartLine === null && !search?.productIds[1] && says(heard.words, GENERAL.the, GENERAL.a)
    );
  return (onlyFit(name.text, heard)?.hits ?? 0) > 1;
}

/** In some languages "I'd like a…" orders, as does an "a" that is also "one", where it leaves no doubt which product and variant it is. */
function isAPoliteOrder(heard: Heard): boolean {
  const [name, another] = tagged(heard, "product");
  const lead = name ? wordsBefore(heard, name, 4) : [];
  const isOne = lead.length === 1 && numberIn(lead) === 1;
  if (!name || another || !(isOne || says(lead, WORDS.ordering))) return false;
  const isPlain = heard.spans.every(({ role }) => ["product", "option", "quantity"].includes(role));
  const fit = isPlain ? onlyFit(name.text, heard) : undefined;
  const isChosen = fit?.options[0] ?? tagged(heard, "option")[0];
  if (!fit || fit.hits === 0) return false;
  return isChosen !== undefined || (fit.hits > 1 && (says(heard.words, GENERAL.please) || (isOne && fit.isWholeTitle)));
}

/** "3 linen aprons" is an order though it reads like a search, if the number is no part of the one product's name. */
export function readVerbless(heard: Heard): Read {
  const said = heard.words.filter((word) => isContent(word) && !is(word, GENERAL.please));
  const [first, second] = said;
  const isTimes = second?.key === "x";
  const rest = said.slice(isTimes ? 2 : 1);
  if (heard.topic !== "" || heard.asks || !first) return null;
  if (said.every((word) => word.role || is(word, GENERAL.size)) && isAnOrder(heard)) return { as: "add_to_cart" };
  if (isAPoliteOrder(heard)) return { as: "add_to_cart" };
  const quantity = numberIn([first]);
  const noun = nounOf(rest);
  const areSeveral = noun !== undefined && isPlural(noun) && !rest.slice(0, 1).some(isMeasure);
  const isCounted = (isTimes || areSeveral) && rest.every(({ role }) => ["product", "option"].includes(role));
  if (!quantity || !Number.isInteger(quantity) || !isCounted) return null;
  const words = respelt(rest);
  const fit = onlyFit(words, heard);
  if (!fit) return null;
  if (first.role === "quantity") return { as: "add_to_cart" };
  return fit.entry.titleStems.includes(first.stem)
    ? null
    : { type: "add_to_cart", product: { words }, options: [], quantity };
}
