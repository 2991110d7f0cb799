import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { readNeed } from "@/lib/commerce/catalog/search/by-need";
import { tool } from "@/lib/engine/tool";
import type { Ctx } from "@/lib/platform/context";
import type { Entry, NameIndex } from "@/lib/understanding/link/name-index";
import { exactlyNamed, type Link, linksOf, linkTo, type Name, nameOf } from "@/lib/understanding/link/products";
import { readNames } from "@/lib/understanding/link/shop-terms";
import { isTelling, stemsIn } from "@/lib/understanding/link/words";

type Asked = {
  words: string;
  options: string[];
  /** Words of a title that is not meant. */
  not?: string;
  /** What is in front of the buyer, which wins among products that fit alike. */
  seen: string[];
  inHand?: string;
  /** A product of the kind that is meant. */
  like?: string;
  /** All that fit are wanted, and not the likeliest one. */
  several?: boolean;
};

/** `options` are those of the words that choose a variant. Unless it is `sure`, a match may be offered but not written. */
export type Linked = {
  matches: { productId: string; title: string; options: string[] }[];
  sure: boolean;
  more: boolean;
};

const MATCHES = 10;
const DESCRIPTIONS_READ = 8;
/** Costs this close are a tie: the one product has a word in its title, and the other in its category. */
const TIE = 0.11;
const MEANING_AGREES = 0.45;

/** Those that pass, or all of them if none does. */
function preferring(links: Link[], test: (link: Link) => boolean): Link[] {
  return links.some(test) ? links.filter(test) : links;
}

function cheapest(links: Link[], costOf: (link: Link) => number): Link[] {
  const least = links.reduce((lowest, link) => Math.min(lowest, costOf(link)), Number.POSITIVE_INFINITY);
  return links.filter((link) => costOf(link) <= least + TIE);
}

/** A word that no title has may be in a description: "the waterproof one", "the glass demijohn". */
async function candidatesFor(
  app: Ctx,
  name: Name,
  names: NameIndex,
  near: Entry[],
  isOfThoseNear: boolean,
): Promise<Link[]> {
  const found = isOfThoseNear ? [] : linksOf(name, names);
  const named = new Set(found.map(({ entry }) => entry));
  const all = [...found, ...near.filter((entry) => !named.has(entry)).map((entry) => linkTo(entry, name))];
  const isSettled = all.some(({ cost, kindFit, entry }) => cost < TIE && (kindFit > 0 || near.includes(entry)));
  const doubtful = isSettled
    ? []
    : all.filter(({ entry, cost }, at) => cost >= TIE && (at < DESCRIPTIONS_READ || near.includes(entry)));
  const records = await readProducts(
    app,
    doubtful.map(({ entry }) => entry.productId),
  );
  const described = new Map(records.map(({ productId, description }) => [productId, new Set(stemsIn(description))]));
  return all
    .map((link) =>
      described.has(link.entry.productId) ? linkTo(link.entry, name, described.get(link.entry.productId)) : link,
    )
    .filter(({ entry, unexplained }) => named.has(entry) || isOfThoseNear || unexplained.length === 0);
}

function likeliest(
  links: Link[],
  name: Name,
  names: NameIndex,
  { words, options, seen, inHand, like, several }: Asked,
): Link[] {
  const isSeen = ({ entry }: Link): boolean => seen.includes(entry.productId);
  // With no word for a kind of thing, the words describe something on show, unless they are another's whole title.
  const points = !name.head?.marks.includes("kind") && !links.some(({ isWholeTitle }) => isWholeTitle);
  // But a word of another's title is not read as an option that this one lacks, nor, with no list, as its description.
  const mostHits = Math.max(0, ...links.filter(({ cost }) => cost === 0).map(({ hits }) => hits));
  const isOutnamed = ({ hits, cost, options }: Link): boolean =>
    hits < mostHits && cost > 0 && (seen.length < 2 || options.length > 0);
  const isPointedAt = (link: Link): boolean => isSeen(link) && link.unexplained.length === 0 && !isOutnamed(link);
  // A whole title is not outdone by one that shares the same words and has the rest only in its description.
  const whole = links.filter(
    ({ isWholeTitle, hits }) => isWholeTitle && hits > 1 && links.every((other) => other.hits <= hits),
  );
  const named = whole.length === 1 && !several && whole[0]?.unexplained[0] ? whole : links;
  const pool = points ? preferring(named, isPointedAt) : named;
  const required = nameOf(options.join(" "), names);
  const kind = like && names.byId.get(like)?.kind;
  const asOptions = (link: Link): number => (words || like ? linkTo(link.entry, required).cost : 0);
  const ofTheKind = preferring(
    cheapest(pool, ({ cost }) => cost),
    // "One of those kits" is the kit on show, though a kit is no kind of thing.
    (link) => link.kindFit > 0 || (isSeen(link) && link.entry.titleStems.at(-1) === name.head?.stem),
  );
  const tests: ((link: Link) => boolean)[] = [
    isSeen,
    ({ kindFit }) => kindFit === 2,
    ({ loose }) => ofTheKind.every((other) => other.loose >= loose),
    ({ entry }) => entry.kind === kind,
    ({ isWholeTitle }) => !several && isWholeTitle,
    ({ entry }) => !several && entry.productId === inHand,
  ];
  return tests.reduce(preferring, cheapest(ofTheKind, asOptions));
}

/** One word too many is let pass where the rest leaves no doubt. A word for another of the shop's things is not. */
async function isSure(
  app: Ctx,
  { entry, hits, unexplained, kindFit, options }: Link,
  name: Name,
  names: NameIndex,
  seen: string[],
): Promise<boolean> {
  // Words that are only in a product's description do not name it, unless it is in view.
  const isTagged = name.words.filter(isTelling).every(({ stem }) => entry.otherStems.includes(stem));
  const isNamed =
    isTagged ||
    hits > 0 ||
    kindFit > 0 ||
    options.length > 0 ||
    name.words.some(({ marks }) => marks.includes("brand"));
  if (unexplained.length === 0) return isNamed || seen.includes(entry.productId);
  if (unexplained.length > Math.max(1, hits)) return false;
  const { head } = name;
  if (!head || !unexplained.includes(head))
    return hits > 1 || unexplained.every(({ marks }) => !marks.includes("title") && !marks.includes("brand"));
  if (head.marks.includes("kind")) return false;
  const isDistinct = hits > 1 || name.words.some(({ stem }) => names.byStem.get(stem)?.every((each) => each === entry));
  if (!isDistinct && !seen.includes(entry.productId)) return false;
  const [nearest] = (await readNeed(app, name.text)).near;
  return nearest?.productId === entry.productId && nearest.score >= MEANING_AGREES;
}

/** The products that some words name best. None if they share no word with any. */
export const linkProduct = tool(async ({ app }, asked: Asked): Promise<Linked> => {
  const names = await readNames(app);
  const [sku] = exactlyNamed(asked.words, names).filter(({ isSku }) => isSku);
  if (sku)
    return {
      matches: [{ productId: sku.entry.productId, title: sku.entry.title, options: sku.options }],
      sure: true,
      more: false,
    };
  const kind = asked.like && names.byId.get(asked.like)?.kind;
  const words = kind ? asked.words.replace(/ one$/, ` ${kind}`) : asked.words;
  const name = nameOf(words || (asked.like ? "" : asked.options.join(" ")), names);
  const alike = kind && !asked.words ? (names.byStem.get(kind) ?? []).filter((entry) => entry.kind === kind) : [];
  const near = [...new Set([...asked.seen.flatMap((id) => names.byId.get(id) ?? []), ...alike.slice(0, MATCHES)])];
  const ruledOut = stemsIn(asked.not ?? "");
  const candidates = preferring(
    await candidatesFor(app, name, names, near, !asked.words),
    ({ entry }) => ruledOut.length === 0 || !ruledOut.every((each) => entry.titleStems.includes(each)),
  );
  const best = likeliest(candidates, name, names, asked);
  return {
    matches: best
      .slice(0, MATCHES)
      .map(({ entry: { productId, title }, options }) => ({ productId, title, options: asked.words ? options : [] })),
    sure: best[0] !== undefined && (!asked.words || (await isSure(app, best[0], name, names, asked.seen))),
    more: best.length > MATCHES,
  };
});
