import { distance } from "fastest-levenshtein";
import { otherNames } from "@/lib/commerce/catalog/search/other-names";
import { oneSlipAway } from "@/lib/commerce/catalog/search/respell";
import { kindWords } from "@/lib/commerce/catalog/search/search-words";
import { speech } from "@/lib/core/languages/speech";
import { stem } from "@/lib/core/languages/stem";
import { kindOfOption, sizeCalled } from "@/lib/core/product-words";
import { speltOut } from "@/lib/core/text";
import { partsOf } from "@/lib/platform/languages/compounds";
import { inParts, isContent, isRealWord, splitWords, stemsIn, type Word } from "./words";

export type ProductName = {
  productId: string;
  title: string;
  category: string | null;
  brand: string | null;
  tags: string[];
  optionNames?: string[];
  variants?: { sku: string | null; options: string[] }[];
};

/** A product's names, as stems. */
export type Entry = {
  productId: string;
  title: string;
  titleStems: string[];
  /** What its title says that it is: "kettle" for a "Steel Kettle with Whistle". */
  kind: string | undefined;
  /** The same, with what its category says. */
  kinds: string[];
  /** Of its category, brand and tags. */
  otherStems: string[];
  categoryStems: string[];
  optionStems: Set<string>;
};

/** What a typed word is in the catalogue's own words. `meaning` has them whole, where their stems are no words. */
export type Spelling = { stems: string[]; how: "exact" | "typo" | "synonym"; meaning?: string };

const SHORTEST_PART = 4;
const TWO_SLIPS_FROM_LETTERS = 7;
/** Each strange word costs hundreds of look-ups, so only a message's first are tried. */
const SLIPS_TRIED = 24;

function add<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function kindOf(word: string): string {
  return stem(partsOf(speltOut(word)).at(-1) ?? word);
}

/** The words by which a shop's products can be named. */
export class NameIndex {
  readonly byId = new Map<string, Entry>();
  readonly byStem = new Map<string, Entry[]>();
  /** By the stems of a whole title, joined with spaces. */
  readonly byTitle = new Map<string, Entry[]>();
  /** In lower case. */
  readonly bySku = new Map<string, { entry: Entry; options: string[] }>();
  readonly kinds = new Set<string>();
  readonly brands = new Map<string, string>();
  /** Every stem of an option value, with the option's name. */
  readonly optionStems = new Map<string, string>();
  /** Stems that stand side by side in a title, under the two written as one: "tshirt", "max90". */
  private readonly pairs = new Map<string, string[]>();
  private readonly byInitial = new Map<string, string[]>();
  private readonly synonyms = new Map<string, string[]>();
  private readonly optionValues = new Map<string, string[]>();
  private readonly optionPhrases = new Set<string>();
  private readonly brandStems = new Set<string>();
  /** A word for each stem, with its parts, in a language whose stems are no words. */
  private readonly written = new Map<string, { typed: string; parts: string[] }>();

  private noteWords(text: string): void {
    if (speech().catalogLanguage.grammar.longestEnding === 0) return;
    for (const word of splitWords(text)) {
      const parts = this.written.has(word.stem) ? [] : inParts(word);
      for (const each of parts[0] ? [word, ...parts] : [])
        if (!this.written.has(each.stem))
          this.written.set(each.stem, {
            typed: each.typed,
            parts: (each === word ? parts : [each]).map(({ key }) => key),
          });
    }
  }

  addProduct({ productId, title, category, brand, tags, optionNames = [], variants = [] }: ProductName): void {
    this.noteWords([title, category, ...tags].join(" "));
    const titleStems = stemsIn(title);
    const brandStems = stemsIn(brand ?? "");
    const otherStems = [...new Set([...stemsIn([category, ...tags].join(" ")), ...brandStems])];
    const [kind] = kindWords(title, null).map(kindOf);
    const kinds = kindWords(title, category).map(kindOf);
    const entry = {
      productId,
      title,
      titleStems,
      otherStems,
      categoryStems: stemsIn(category ?? ""),
      kind,
      kinds,
      optionStems: new Set<string>(),
    };
    this.byId.set(productId, entry);
    add(this.byTitle, titleStems.join(" "), entry);
    for (const { sku, options } of variants) {
      if (sku) this.bySku.set(sku.toLowerCase(), { entry, options: options.filter(Boolean) });
      for (const [at, value] of options.entries())
        for (const each of this.addOption(optionNames[at] ?? "", value)) entry.optionStems.add(each);
    }
    for (const each of new Set([...titleStems, ...otherStems])) {
      if (!this.byStem.has(each)) add(this.byInitial, each.charAt(0), each);
      add(this.byStem, each, entry);
    }
    for (const kind of entry.kinds) this.kinds.add(kind);
    for (const each of brandStems) this.brandStems.add(each);
    if (brand) this.brands.set(brandStems.join(" "), brand);
    for (const [at, second] of titleStems.slice(1).entries()) {
      const first = titleStems[at] ?? "";
      this.pairs.set(first + second, [first, second]);
    }
  }

  /** Returns the stems of every way to spell the value. */
  addOption(optionName: string, value: string): string[] {
    const known = this.optionValues.get(value);
    if (known) return known;
    this.noteWords(value);
    // A new colour must replace the old, whatever its option is called.
    const name = kindOfOption(optionName) ?? optionName.toLowerCase();
    const phrase = stemsIn(value).join(" ");
    const stems = (sizeCalled(phrase)?.stems ?? [phrase]).flatMap((each) => each.split(" "));
    for (const each of stems) if (!this.optionStems.has(each)) this.optionStems.set(each, name.slice(0, 60));
    this.optionValues.set(value, stems);
    this.optionPhrases.add(phrase);
    return stems;
  }

  /** Buyers' `phrase` means the catalogue's `meaning`. */
  addSynonym(phrase: string, meaning: string): void {
    this.synonyms.set(stemsIn(phrase).join(" "), stemsIn(meaning));
  }

  /** Whether these stems, joined with spaces, are the whole of an option's value. */
  isOption(phrase: string): boolean {
    return this.optionPhrases.has(phrase);
  }

  isBrand(each: string): boolean {
    return this.brandStems.has(each);
  }

  /** Whether some title has these two side by side, as "Air Max 90" has "max" and "90". */
  hasPair(first: string, second: string): boolean {
    return this.pairs.has(first + second);
  }

  private knows(each: string): boolean {
    return this.byStem.has(each) || this.optionStems.has(each) || this.isCompound(each);
  }

  private isCompound(each: string): boolean {
    return (this.written.get(each)?.parts.length ?? 0) > 1;
  }

  /** A compound is cut where the catalogue's own word is, however it is inflected. */
  inParts(word: Word): Word[] {
    return inParts(word, this.written.get(word.stem)?.parts ?? this.ownParts(word.key));
  }

  /** A compound that the buyer has made of two of the catalogue's words: "Zinkgießkanne" for the "Gießkanne Zink". */
  private ownParts(key: string): string[] | undefined {
    for (let at = SHORTEST_PART; speech().catalogLanguage.grammar.compounds && at <= key.length - SHORTEST_PART; at++) {
      const [first, rest] = [key.slice(0, at), key.slice(at)].map((part) => this.written.get(stem(part))?.parts);
      if (first && rest) return [...first, ...rest];
    }
    return undefined;
  }

  private spellingOf(each: string, how: Spelling["how"]): Spelling {
    const { typed, parts = [] } = this.written.get(each) ?? {};
    return { stems: parts[1] ? parts.map(stem) : [each], how, ...(typed && how !== "exact" && { meaning: typed }) };
  }

  private slipFor(word: Word): string | undefined {
    const { key, stem: typed } = word;
    if (!/^\p{L}{3,24}$/u.test(key)) return undefined;
    const near = [...new Set([typed, key])]
      .flatMap(oneSlipAway)
      .find((guess) => guess.length > 2 && this.knows(stem(guess)));
    if (near || typed.length < TWO_SLIPS_FROM_LETTERS) return near && stem(near);
    return this.byInitial.get(typed.charAt(0))?.find((known) => distance(known, typed) <= 2);
  }

  private spellOne(word: Word, slips: { left: number }): Spelling | null {
    if (!isContent(word)) return null;
    if (this.knows(word.stem)) return this.spellingOf(word.stem, "exact");
    const parted = this.pairs.get(word.stem);
    if (parted) return { stems: parted, how: "exact" };
    const other = otherNames(word.key).find((name) => this.kinds.has(stem(name)) || this.isCompound(stem(name)));
    if (other) return this.spellingOf(stem(other), "synonym");
    const meant = !isRealWord(word) && slips.left-- > 0 ? this.slipFor(word) : undefined;
    if (meant) return this.spellingOf(meant, "typo");
    const parts = partsOf(word.key).map(stem);
    return parts[1] && this.knows(parts.at(-1) ?? "") ? { stems: parts, how: "exact" } : null;
  }

  /** One for each word, and null for a word that names nothing here. Words that make one name share its spelling. */
  spell(words: readonly Word[]): (Spelling | null)[] {
    const spelt: (Spelling | null)[] = [];
    const slips = { left: SLIPS_TRIED };
    while (spelt.length < words.length) {
      const ahead = words.slice(spelt.length, spelt.length + 4);
      const stems = ahead.map((word) => word.stem);
      const taught = [4, 3, 2, 1].find((n) => n <= stems.length && this.synonyms.has(stems.slice(0, n).join(" ")));
      const [first, second] = ahead as [Word, Word?];
      const joined = second && isContent(first) && isContent(second) ? first.key + second.stem : "";
      if (taught) {
        const meaning = this.synonyms.get(stems.slice(0, taught).join(" ")) ?? [];
        spelt.push(...Array<Spelling>(taught).fill({ stems: meaning, how: "synonym" }));
      } else if (/^\p{L}+$/u.test(joined) && this.byStem.has(joined) && !this.pairs.has(joined))
        spelt.push(...Array<Spelling>(2).fill({ stems: [joined], how: "exact" }));
      else spelt.push(this.spellOne(first, slips));
    }
    return spelt;
  }
}
