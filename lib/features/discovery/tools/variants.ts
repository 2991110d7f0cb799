import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { inEitherLanguage } from "@/lib/core/languages/word-lists";
import { WORDS as COMMON } from "@/lib/core/languages/words";
import {
  bySize,
  isNamedBy,
  isSize,
  kindOfOption,
  sizeCalled,
  sizeDirection,
  stemsOf,
  valuesNamed,
} from "@/lib/core/product-words";
import { fold } from "@/lib/core/text";
import { type ProductRecord, type VariantRecord, variantTitle } from "@/lib/core/vocabulary/catalog";
import type { Outline, VariantChoice } from "@/lib/core/vocabulary/shopping";
import { tool } from "@/lib/engine/tool";
import { isContainer } from "@/lib/understanding/link/option-words";
import { is, isTelling, splitWords } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";

function isInStock({ stock }: Pick<VariantRecord, "stock">): boolean {
  return stock !== 0;
}

function valuesAt(variants: readonly VariantRecord[], dimension: number): string[] {
  return [...new Set(variants.flatMap(({ options }) => options[dimension] || []))];
}

/** Priced at the cheapest of `variants` that is in stock. */
export function outlineOf(product: ProductRecord, variants = product.variants): Outline {
  const { productId, title, currency, imageUrl, url, category, brand, optionNames } = product;
  const available = variants.filter(isInStock);
  const priced = (available.length > 0 ? available : variants).toSorted((a, b) => a.priceMinor - b.priceMinor);
  const { priceMinor = 0, compareAtMinor = null } = priced[0] ?? {};
  const options = optionNames.map((name, dimension) => {
    const [values, stocked] = [valuesAt(variants, dimension), valuesAt(available, dimension)];
    return { name, values, soldOut: values.filter((value) => !stocked.includes(value)) };
  });
  return {
    ...{ productId, title, currency, imageUrl, url, category, brand, priceMinor, compareAtMinor },
    priceVaries: priced.some((variant) => variant.priceMinor !== priceMinor),
    inStock: available.length > 0,
    options: options.filter(({ values }) => values.length > 0),
  };
}

type Asked = {
  productId: string;
  /** Each must be had. Of two for the same option, the later wins. */
  options: string[];
  /** Used only where `options` say nothing and something is in stock: earlier criteria, or the line being swapped. */
  preferred: string[];
  /** The values of the variant that is being changed, by their places. They stand wherever `options` say nothing. */
  from?: string[];
};

/** An option's place among a product's options, with the values of it that are wanted. */
type Place = [dimension: number, values: string[]];

/** "Medium grey" is two criteria. Words that name no value stay together. */
function criteriaIn(text: string, placesOf: (criterion: string) => Place[]): string[] {
  if (placesOf(text).length > 0 || text.startsWith("other")) return [text];
  if (COMMON.more.has(fold(text.split(" ")[0] ?? ""))) return [text];
  const words = splitWords(text);
  const phrase = (from: number, to: number): string => text.slice(words[from]?.start, words[to - 1]?.end);
  const [named, strange]: [string[], string[]] = [[], []];
  for (let at = 0; at < words.length; ) {
    // "5 kg" is not had where there is only "2 kg".
    const isUnit = at > 0 && strange.at(-1) === words[at - 1]?.typed && /^\d/.test(strange.at(-1) ?? "");
    const length = isUnit
      ? undefined
      : [4, 3, 2, 1].find((n) => at + n <= words.length && placesOf(phrase(at, at + n)).length > 0);
    const word = words[at];
    if (length) named.push(phrase(at, at + length));
    else if (word && isTelling(word) && !isContainer(word) && word.key !== "s") strange.push(word.typed);
    at += length ?? 1;
  }
  return strange.length > 0 ? [...named, strange.join(" ")] : named;
}

/** Commands say "no" in every language. */
function isNay(words: string): boolean {
  const [first] = splitWords(words);
  return first !== undefined && (first.key === "no" || inEitherLanguage(GENERAL.nays, first.key));
}

/** "Backlight: none", "no backlight", "waterproof": a criterion that names its option, for values that several options share. */
function byOptionName(criterion: string, optionNames: string[], all: string[][]): Place[] {
  const said = stemsOf(criterion);
  return optionNames.flatMap((name, at): Place[] => {
    const own = stemsOf(name);
    if (own.length === 0 || !own.every((each) => said.includes(each))) return [];
    const values = all[at] ?? [];
    const rest = splitWords(criterion)
      .filter((word) => !own.includes(word.stem) && !is(word, GENERAL.with))
      .map(({ typed }) => typed)
      .join(" ");
    const exact = values.filter((value) => criterion === `${name}: ${value}`);
    const ayes = rest === "" && values.some(isNay) ? values.filter((value) => !isNay(value)) : [];
    const named = [
      exact,
      rest ? valuesNamed(values, rest) : ayes,
      isNay(rest) && !rest.includes(" ") ? values.filter(isNay) : [],
    ];
    const found = named.find((some) => some.length > 0);
    return found ? [[at, found]] : [];
  });
}

/** "The big one", "a size up", "the cheapest", "the other colour": a value named by how it stands to the rest. */
function relatively(
  criterion: string,
  { optionNames, variants }: ProductRecord,
  wanted: ReadonlyMap<number, string[]>,
): Place | undefined {
  const all = optionNames.map((_, at) => valuesAt(variants, at));
  const said = criterion.toLowerCase().split(" ");
  // Some languages compare with a word of its own, as in "más grande".
  const compares = COMMON.more.has(fold(said[0] ?? ""));
  const [word = "", ...more] = said.slice(Number(compares));
  const which = more.join(" ");
  if (word === "other") {
    const open = [...all.keys()].filter((at) => (all[at]?.length ?? 0) > 1);
    const called = (part: string): number | undefined =>
      open.find(
        (each) =>
          part &&
          [optionNames[each]?.toLowerCase(), kindOfOption(optionNames[each] ?? "")].some((name) =>
            name?.includes(part),
          ),
      );
    const at = called(which) ?? called(which.slice(0, 4)) ?? open[0];
    return at === undefined ? undefined : [at, (all[at] ?? []).filter((value) => !wanted.get(at)?.includes(value))];
  }
  if (word === "cheapest" || word === "dearest") {
    const price = Math[word === "cheapest" ? "min" : "max"](...variants.map(({ priceMinor }) => priceMinor));
    const priced = variants.filter(({ priceMinor }) => priceMinor === price);
    const at = all.findIndex((values, each) => valuesAt(priced, each).length < values.length);
    return at < 0 ? undefined : [at, valuesAt(priced, at)];
  }
  const at = all.findIndex((values) => bySize(values).length > 1);
  const sizes = bySize(all[at] ?? []);
  // Where sizes have names, "large" is one that is not made.
  if (
    which ||
    sizes.length === 0 ||
    (!compares && !COMMON.oneStep.has(fold(word)) && isSize(word) && sizes.some(isSize))
  )
    return undefined;
  if (sizeCalled(stemsOf(word).join(" "))?.stems[0] === "m" && word.length > 1)
    return sizes.length === 3 ? [at, sizes.slice(1, 2)] : undefined;
  const [direction, now] = [sizeDirection(word), sizes.indexOf(wanted.get(at)?.[0] ?? "")];
  const value =
    now >= 0 && (compares || COMMON.oneStep.has(fold(word)))
      ? sizes[now + direction]
      : sizes.at(direction > 0 ? -1 : 0);
  return direction !== 0 && value ? [at, [value]] : undefined;
}

/** Words that choose nothing are let pass if they are true of the product as a whole, or only loose talk of its size. */
function describes(criterion: string, { title, tags, description, variants }: ProductRecord): boolean {
  const isOnlyOne = variants.length === 1;
  const isNoOption = isOnlyOne || (/\d/.test(criterion) && !variants.some(({ options }) => /\d/.test(options.join())));
  const isLoose = sizeDirection(criterion.toLowerCase()) !== 0 && (isOnlyOne || !isSize(criterion));
  return (
    ["cheapest", "dearest"].includes(criterion) ||
    isLoose ||
    isNamedBy([title, ...tags, isNoOption ? description : ""].join(" "), criterion)
  );
}

export function choose(
  product: ProductRecord,
  { options, preferred, from = [] }: Omit<Asked, "productId">,
): VariantChoice {
  const all = product.optionNames.map((_, dimension) => valuesAt(product.variants, dimension));
  const wanted = new Map(from.flatMap((value, at): Place[] => (value ? [[at, [value]]] : [])));
  const placesOf = (criterion: string): Place[] => {
    const places = all
      .map((values, at): Place => [at, valuesNamed(values, criterion)])
      .filter(([, named]) => named.length > 0);
    return places.length > 0 ? places : byOptionName(criterion, product.optionNames, all);
  };
  const matching = (): ProductRecord["variants"] =>
    product.variants.filter((variant) => [...wanted].every(([at, named]) => named.includes(variant.options[at] ?? "")));
  const unsettled = { product: outlineOf(product), title: product.title, chosen: [] };

  for (const criterion of options.flatMap((each) => criteriaIn(each, placesOf))) {
    const places = placesOf(criterion);
    // A waist and a leg can both be "32".
    const changes = places.filter(([at, named]) => from.length > 0 && !named.includes(from[at] ?? ""));
    if (changes.length > 1) return { ...unsettled, outcome: "not_made", criteria: [criterion] };
    const place =
      places.find(([at]) => !wanted.has(at)) ?? changes[0] ?? places[0] ?? relatively(criterion, product, wanted);
    if (place) wanted.set(...place);
    else if (!describes(criterion, product)) return { ...unsettled, outcome: "not_made", criteria: [criterion] };
  }
  if (matching().length === 0) return { ...unsettled, outcome: "not_made", criteria: options };
  for (const criterion of preferred) {
    const place = placesOf(criterion).find(([at]) => !wanted.has(at));
    if (!place) continue;
    wanted.set(...place);
    if (!matching().some(isInStock)) wanted.delete(place[0]);
  }

  const variants = matching();
  const values = all.map((_, dimension) => valuesAt(variants, dimension));
  const chosen = values.flatMap((each) => (each.length === 1 ? each : []));
  const settled = { product: outlineOf(product, variants), title: variantTitle(product.title, chosen), chosen };
  const available = variants.filter(isInStock);
  if (!available[0]) return { ...settled, product: unsettled.product, outcome: "sold_out" };
  // Asked even where one value is left in stock: nobody wants a size chosen for them.
  const open = values.findIndex((each) => each.length > 1);
  if (open < 0) return { ...settled, outcome: "chosen", variantId: available[0].variantId, stock: available[0].stock };
  return { ...settled, outcome: "ask", name: product.optionNames[open] ?? "", values: valuesAt(available, open) };
}

/** Null for a product that is no longer sold. */
export const chooseVariant = tool(async ({ app }, asked: Asked): Promise<VariantChoice | null> => {
  const [product] = await readProducts(app, [asked.productId]);
  return product ? choose(product, asked) : null;
});
