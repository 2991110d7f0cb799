import type { Command } from "@/lib/core/vocabulary/command";
import {
  completing,
  isPointing,
  itemOf,
  optionsOf,
  replacementIn,
  withNames,
  withRefusals,
} from "@/lib/features/discovery";
import {
  type Heard,
  has,
  intentOf,
  type Read,
  type Reader,
  type Reads,
  tagged,
  textOf,
} from "@/lib/understanding/choose/heard";
import { areOnlyOptions, isContainer } from "@/lib/understanding/link/option-words";
import { is, isTelling, says } from "@/lib/understanding/link/words";
import type { Request } from "@/lib/understanding/parse/requests";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { isAnOrder, readAdd, readVerbless, removedInstead, withImplied, withoutTheCart } from "./read-add";
import { readChange, readRemoval, withSides, withTarget } from "./read-change";
import { WORDS } from "./words";

/** With no verb, a count asks for the thing, and words just after a change to the cart go on with it. A question does neither. */
function readFragment(heard: Heard): Read {
  const { state, words, asks, before } = heard;
  if (heard.topic === "detail" || completing(heard)) return null;
  if (state.cartLine && !asks && tagged(heard, "new")[0]) return { as: "change_cart" };
  const { product, options, quantity } = itemOf(heard);
  // With no list to point into, "oops, 5" is a count.
  if (
    state.cartLine &&
    !state.search &&
    !asks &&
    product.index &&
    !product.words &&
    /^\d+$/.test(textOf(heard, "place") ?? "")
  )
    return { type: "change_cart", product: {}, quantity: product.index };
  const names = product.words !== undefined || isPointing(product);
  if (asks || says(words, GENERAL.about) || (!names && options.length === 0 && quantity === undefined)) return null;
  const latest = before.at(-1)?.type;
  if (latest === "add_to_cart" || latest === "remove_from_cart") return { as: latest };
  const isAtCart = state.cartLine !== null && !state.question?.followUp;
  if ((quantity !== undefined && names) || isAnOrder(heard)) return { as: "add_to_cart" };
  if (isAtCart && (says(words.slice(0, 2), WORDS.goingOn) || says(words, WORDS.asWell))) return { as: "add_to_cart" };
  // "The same in small, for my sister".
  if (isAtCart && options[0] && says(words, GENERAL.same) && says(words, GENERAL.for)) return { as: "add_to_cart" };
  const isInView = state.selected !== null || (state.search !== null && options.length > 0);
  if (quantity !== undefined)
    return isAtCart && options.length === 0 ? { as: "change_cart" } : isInView ? { as: "add_to_cart" } : null;
  if (!isAtCart || !says(words, WORDS.secondThoughts)) return null;
  const isOption = !isPointing(product) && areOnlyOptions(tagged(heard, "product").flatMap((span) => span.words));
  const all = [...options, ...optionsOf(tagged(heard, "product"))].slice(-6);
  return {
    type: "change_cart",
    product: {},
    ...(isOption
      ? { options: all }
      : { to: { ...product, words: replacementIn(heard, tagged(heard, "product")) ?? product.words }, options }),
  };
}

/** "Navy instead", just after the jacket went in, is about the jacket. So is what is not wanted, with no list to narrow. */
function aboutTheLine(heard: Heard): Read {
  const { topic, state, words, spans } = heard;
  if (topic !== "" || !state.cartLine) return null;
  if (tagged(heard, "option", "new")[0] || says(words, GENERAL.meant))
    return readFragment({ ...heard, intent: "fragment" });
  if (state.search || !tagged(heard, "excluded")[0] || !says(words, GENERAL.want)) return null;
  return readRemoval({
    ...heard,
    spans: spans.map((span) => (span.role === "excluded" ? { ...span, role: "product" } : span)),
  });
}

/** "Scratch that", straight after a change to the cart, takes it back. */
function takesItBack({ state, turn, words, topic, before }: Heard): Read {
  const changedAt = state.undo?.at(-1)?.position;
  const isJustAfter = turn && changedAt !== undefined && turn.position - changedAt <= 2 && before.length === 0;
  return isJustAfter &&
    topic === "" &&
    !state.question &&
    says(words, GENERAL.thisOrThat, GENERAL.it) &&
    !state.checkout.address
    ? { as: "undo" }
    : null;
}

function hasOnly(request: Request, role: string): boolean {
  return has(request, role) && request.words.every((word) => word.role === role || !word.role);
}

/** The second share of "two leads, one red, one blue" and any after it. The first is joined if it has a second. */
function isAShare(earlier: Request, later: Request): boolean {
  const isPlain = !earlier.words.some(
    ({ role, marks }) => role === "product" && marks.includes("option") && !marks.includes("title"),
  );
  const isSplit = has(earlier, "option")
    ? earlier.words.filter((word) => word.role === "quantity" || is(word, GENERAL.one)).length > 1
    : !says(later.words.slice(0, 1), GENERAL.and, GENERAL.plus, GENERAL.also);
  return (
    isPlain &&
    isSplit &&
    has(earlier, "quantity") &&
    has(later, "option") &&
    !has(later, "product") &&
    ["add_to_cart", "fragment"].includes(intentOf(later))
  );
}

/** "Harbour Merchants" and "base game x1", with nothing between them, add one thing. */
function isCutInTheName(earlier: Request, later: Request): boolean {
  const isAdjoining =
    earlier.words.at(-1)?.role === "product" &&
    later.words[0] !== undefined &&
    isTelling(later.words[0]) &&
    !later.words[0].marks.includes("number");
  return (
    isAdjoining &&
    [earlier, later].every((each) => intentOf(each) === "add_to_cart") &&
    !has(earlier, "quantity") &&
    later.words.at(-1)?.role === "quantity"
  );
}

/** "Two bags" and "apple treats", with nothing between them, are one request. */
function countsTheNext({ words }: Request, later: Request): boolean {
  const [count, unit] = words.slice(-2);
  return count?.role === "quantity" && unit !== undefined && isContainer(unit) && later.words[0]?.role === "product";
}

const EDITS: Partial<Record<string, Reader>> = {
  add_to_cart(heard) {
    const removal = removedInstead(heard);
    return removal ? readRemoval(removal) : readAdd(withImplied(withRefusals(withNames(withoutTheCart(heard)))));
  },
  change_cart: (heard) => readChange(withTarget(withSides(heard))),
  remove_from_cart: (heard) => readRemoval(withNames(heard)),
};

/** What these words ask of the cart, under one of the three labels that edit it. */
export function readCartEdit(heard: Heard): Read {
  return EDITS[heard.intent]?.(heard) ?? null;
}

export const READS: Reads = {
  intentTraits: { way_out: ["view_cart", "undo"], change: ["add_to_cart", "remove_from_cart", "empty_cart"] },
  awaited: ({ state, words, intent }) =>
    intent !== "undo" &&
    state.undo?.[0] &&
    words.length <= 3 &&
    is(words[0], WORDS.undoing) &&
    !state.question?.fill?.address
      ? { as: "undo" }
      : null,
  readers: {
    ...EDITS,
    // A word that is only spelt like "empty" must not cost the buyer their cart: "valider" is no "vider".
    empty_cart: ({ words }) => (says(words, WORDS.emptying) ? { type: "empty_cart" } : null),
    view_cart: (): Command => ({ type: "view_cart" }),
    undo: (): Command => ({ type: "undo" }),
    refine_search: aboutTheLine,
    // "No, get rid of that" turns nothing down: it asks.
    deny: ({ words }) =>
      words.some(
        (word, at) =>
          is(word, GENERAL.no) &&
          words[at + 1]?.key === "," &&
          says(words.slice(at + 2, at + 4), WORDS.gettingRid) &&
          !says(words, GENERAL.dont, GENERAL.but),
      )
        ? { as: "remove_from_cart" }
        : null,
    // "That's too many. 4"
    remark: ({ words, spans, state }) =>
      state.cartLine && spans.length === 1 && words.at(-1)?.role === "quantity" && /^[.,]/.test(words.at(-2)?.key ?? "")
        ? { as: "change_cart" }
        : null,
    search_products: readVerbless,
    abandon: takesItBack,
    fragment: readFragment,
  },
  // "I'll take the mug, in blue, put it in my basket" adds one mug.
  continues: (earlier, later) =>
    isCutInTheName(earlier, later) ||
    // "In blue, then. I'll take two".
    (intentOf(earlier) === "fragment" &&
      intentOf(later) === "add_to_cart" &&
      hasOnly(earlier, "option") &&
      hasOnly(later, "quantity") &&
      later) ||
    (has(earlier, "quantity") && later.words.length <= 4 && says(later.words.slice(1, 2), GENERAL.per) && earlier) ||
    (intentOf(earlier) === "change_cart" &&
      intentOf(later) === "add_to_cart" &&
      has(earlier, "quantity") &&
      says(later.words, GENERAL.them, GENERAL.it) &&
      later.words.every(({ role }) => !role)) ||
    (intentOf(earlier) === "add_to_cart" && (isAShare(earlier, later) || countsTheNext(earlier, later))) ||
    (["add_to_cart", "remove_from_cart"].includes(intentOf(earlier)) &&
      (intentOf(later) === intentOf(earlier) || (intentOf(later) === "fragment" && later.labels[0]?.topic === "")) &&
      !has(later, "product", "place", "cheapest", "dearest", "other", "all") &&
      !(has(later, "quantity") && has(earlier, "quantity")) &&
      !(
        has(later, "option") &&
        (has(later, "quantity") ||
          has(earlier, "option") ||
          says(later.words, GENERAL.and, GENERAL.another, GENERAL.plus, GENERAL.also))
      )),
};
