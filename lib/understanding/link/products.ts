import { distance } from "fastest-levenshtein";
import { isQualifier } from "@/lib/commerce/catalog/search/search-words";
import { speech } from "@/lib/core/languages/speech";
import { WORDS } from "@/lib/understanding/words";
import { type LinkedWord, linkWords } from "./marks";
import type { Entry, NameIndex } from "./name-index";
import { isContainer, isOptionLike, optionNamedBy, respelt } from "./option-words";
import { skusIn } from "./shop-terms";
import { is, isContent, isPlural, isRealWord, isTelling, splitWords, stemsIn } from "./words";

/** A product that some words may name. */
export type Link = {
  entry: Entry;
  /** Those of the words that choose among its variants. */
  options: string[];
  /** How many of the words are in its title. */
  hits: number;
  /** How many of the words it accounts for only by its brand, or as the word for an option. */
  loose: number;
  /** The words that it does not account for. */
  unexplained: LinkedWord[];
  /** 2 if the words' head is what its title says that it is, 1 if only its category says so. */
  kindFit: number;
  isWholeTitle: boolean;
  /** Lower is better, and 0 is a perfect fit. */
  cost: number;
};

/** A name as the buyer gave it. `head` is the word for what the thing is. */
export type Name = { text: string; words: LinkedWord[]; head: LinkedWord | undefined };

const COSTS = {
  head: 1.5,
  shopWord: 1,
  strangeWord: 0.6,
  otherOption: 0.3,
  described: 0.15,
  tag: 0.12,
  category: 0.04,
};
/** So many products are compared with a name, those of its rarest word first, and so many of its words are read. */
const CANDIDATES = 300;
const NAME_WORDS = 16;

/** "Sachets of chicken" names the chicken sachets, where the shop has such. */
function isPartOfATitle({ stem }: LinkedWord, next: LinkedWord | undefined, names: NameIndex): boolean {
  const isOne = ({ kind, titleStems }: Entry): boolean => kind === stem && titleStems.includes(next?.stem ?? "");
  return names.hasPair(stem, next?.stem ?? "") || (names.byStem.get(stem) ?? []).slice(0, CANDIDATES).some(isOne);
}

export function nameOf(text: string, names: NameIndex): Name {
  const all = linkWords(
    text,
    splitWords(text)
      .slice(0, NAME_WORDS)
      .flatMap((word) => names.inParts(word)),
    { names, codes: [], skus: [], methods: [] },
  );
  const isWrapping = (word: LinkedWord, at: number): boolean =>
    isContainer(word) &&
    is(all[at + 1], WORDS.of) &&
    !isPartOfATitle(word, all[at + 2], names) &&
    !names.byTitle.has(stemsIn(text).join(" "));
  const words = all.filter((word, at) => isContent(word) && !isWrapping(word, at));
  const qualifier = all.find((word, at) => at > 0 && isQualifier(word.key) && text[word.start - 1] !== "-");
  const nouns = words.filter(
    (word) =>
      word.start < (qualifier?.start ?? text.length) &&
      (word.marks.includes("kind") ||
        (isTelling(word) && !isOptionLike(word) && !isContainer(word) && !word.marks.includes("option"))),
  );
  const { headFirst, compounds } = speech().catalogLanguage.grammar;
  // A model's name may follow a compound noun.
  const head = (compounds && nouns.findLast(({ marks }) => marks.includes("kind"))) || nouns.at(headFirst ? 0 : -1);
  return { text, words, head };
}

function stemsFor(word: LinkedWord): string[] {
  return word.spelling?.stems ?? [word.stem];
}

/** Beside a word that fits the title, a looser spelling will do than would name a product alone. */
function isLooselySpelt(word: LinkedWord, { titleStems }: Entry): boolean {
  const { key, spelling } = word;
  if (spelling || !/^\p{L}{4,24}$/u.test(key)) return false;
  const isCutShort = (each: string): boolean =>
    (key.length > 5 && each.startsWith(key)) || (isPlural(word) && each.startsWith(word.stem));
  const isItsRoot = (each: string): boolean =>
    [each, each + each.at(-1), each.replace(/e$/, "")].includes(key.replace(WORDS.gerund.pattern(), ""));
  const isNear = (each: string): boolean => each.length > 3 && each[0] === key[0] && distance(each, key) <= 2;
  return titleStems.some(isCutShort) || titleStems.some(isItsRoot) || (!isRealWord(word) && titleStems.some(isNear));
}

/** `described` holds the stems of the product's description, where that has been read. */
export function linkTo(entry: Entry, { words, head }: Name, described?: ReadonlySet<string>): Link {
  const isIn = (stems: readonly string[]) => (word: LinkedWord) =>
    // A part of one compound may be a compound itself elsewhere in the catalogue.
    stemsFor(word).every((each) => stems.includes(each)) ||
    (word.spelling?.how === "exact" && stems.includes(word.stem));
  const inTitle = words.filter((word) => isIn(entry.titleStems)(word) || isLooselySpelt(word, entry));
  const [options, unexplained]: [LinkedWord[], LinkedWord[]] = [[], []];
  let cost = 0;
  for (const word of words.filter((each) => !inTitle.includes(each))) {
    if (stemsFor(word).every((each) => entry.optionStems.has(each))) options.push(word);
    else if (isIn(entry.categoryStems)(word)) cost += COSTS.category;
    else if (isIn(entry.otherStems)(word)) cost += word.marks.includes("brand") ? 0 : COSTS.tag;
    else if (!isTelling(word) || (isContainer(word) && word !== head)) continue;
    else if (
      described?.has(word.stem) &&
      !(isOptionLike(word) && entry.optionStems.size > 0) &&
      !(word === head && word.marks.includes("kind"))
    )
      cost += COSTS.described;
    else if (isOptionLike(word) || (word.marks.includes("option") && !word.marks.includes("title"))) {
      options.push(word);
      cost += COSTS.otherOption;
    } else {
      unexplained.push(word);
      cost += !word.spelling ? COSTS.strangeWord : word === head ? COSTS.head : COSTS.shopWord;
    }
  }
  const said = new Set(words.flatMap(stemsFor));
  const headStems = head ? stemsFor(head) : [];
  return {
    entry,
    options: options.length > 0 ? [respelt(options)] : [],
    hits: inTitle.length,
    loose: words.filter((word) => !inTitle.includes(word) && (optionNamedBy(word) || word.marks.includes("brand")))
      .length,
    unexplained,
    kindFit: headStems.includes(entry.kind ?? "") ? 2 : Number(entry.kinds.some((kind) => headStems.includes(kind))),
    isWholeTitle: entry.titleStems.length > 0 && entry.titleStems.every((each) => said.has(each)),
    cost,
  };
}

/** The products whose SKU or whole title the text is, with the options that a SKU stands for. */
export function exactlyNamed(text: string, names: NameIndex): { entry: Entry; options: string[]; isSku: boolean }[] {
  const titled = names.byTitle.get(stemsIn(text).join(" ")) ?? [];
  const sku = names.bySku.get(
    (skusIn(text, names)[0] ?? (stemsIn(text).some((each) => names.byStem.has(each)) ? "" : text.trim())).toLowerCase(),
  );
  return sku ? [{ ...sku, isSku: true }] : titled.map((entry) => ({ entry, options: [], isSku: false }));
}

/** Every product that shares a telling word with the name, the best fit first. */
export function linksOf(name: Name, names: NameIndex): Link[] {
  const lists = name.words
    .filter((word) => isTelling(word) && !/^\d{1,3}$/.test(word.key))
    .flatMap(stemsFor)
    .map((each) => names.byStem.get(each) ?? [])
    .filter((list) => list.length > 0)
    .sort((one, other) => one.length - other.length);
  const [rarest = [], next] = lists;
  const inNext = new Set(rarest.length > CANDIDATES ? next : []);
  const likeliest = rarest.filter((entry) => inNext.has(entry));
  const entries = new Set([likeliest, ...lists].flatMap((list) => list.slice(0, CANDIDATES)).slice(0, CANDIDATES));
  return [...entries]
    .map((entry) => linkTo(entry, name))
    .sort((one, other) => one.cost - other.cost || other.kindFit - one.kindFit);
}
