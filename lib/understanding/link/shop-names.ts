import { LIMITS } from "@/lib/core/limits";
import { NameIndex, type Spelling } from "./name-index";
import { isContent, splitWords, stemsIn, type Word } from "./words";

/** What a word is read as, where that is not what was typed. */
export function inShopWords(spelling: Spelling): string {
  return spelling.meaning ?? spelling.stems.join(" ");
}

/** "The cup of joe" is matched as "cup of joe". */
export function synonymWords(phrase: string): Word[] {
  const words = splitWords(phrase);
  return words.slice(Math.max(0, words.findIndex(isContent)), words.findLastIndex(isContent) + 1);
}

export function synonymKey(words: readonly Word[]): string {
  return words.map(({ stem }) => stem).join(" ");
}

/** The catalogue's names, with the shop's own synonyms for them. */
export class ShopNames extends NameIndex {
  private readonly taught = new Map<string, Spelling>();

  /** Whether these words are all of one product's title, all of its category, brand and tags, or all options. */
  isName(meaning: string): boolean {
    const stems = stemsIn(meaning);
    const areAllIn = (known: string[]): boolean => stems.every((each) => known.includes(each));
    const [fewest] = stems.map((each) => this.byStem.get(each) ?? []).sort((one, other) => one.length - other.length);
    return (
      fewest !== undefined &&
      (stems.every((each) => this.optionStems.has(each)) ||
        fewest.some(({ titleStems, otherStems }) => areAllIn(titleStems) || areAllIn(otherStems)))
    );
  }

  /** After the products. It has no effect while nothing is called by its meaning. */
  override addSynonym(phrase: string, meaning: string): void {
    if (this.isName(meaning))
      this.taught.set(synonymKey(synonymWords(phrase)), { stems: stemsIn(meaning), how: "synonym", meaning });
  }

  /** A copy with one more synonym. It shares the catalogue's names, which are costly to index. */
  withSynonym(phrase: string, meaning: string): ShopNames {
    const copy: ShopNames = Object.assign(new ShopNames(), this, { taught: new Map(this.taught) });
    copy.addSynonym(phrase, meaning);
    return copy;
  }

  /** A title still names its product: where "kettle" means the Steel Kettle, "copper kettle" does not. */
  private isInTitle(words: readonly Word[], from: number, to: number): boolean {
    const content = (some: readonly Word[]): string[] => some.filter(isContent).map(({ stem }) => stem);
    const [before, own, after] = [
      words.slice(Math.max(0, from - 2), from),
      words.slice(from, to),
      words.slice(to, to + 2),
    ].map(content);
    const isPair = (first?: string, second?: string): boolean => !!first && !!second && this.hasPair(first, second);
    return (
      this.byTitle.has(own?.join(" ") ?? "") || isPair(before?.at(-1), own?.[0]) || isPair(own?.at(-1), after?.[0])
    );
  }

  override spell(words: readonly Word[]): (Spelling | null)[] {
    const spelt = super.spell(words);
    for (let from = 0; from < words.length && this.taught.size > 0; from++) {
      for (let to = Math.min(words.length, from + LIMITS.synonymWords); to > from; to--) {
        const taught = this.taught.get(synonymKey(words.slice(from, to)));
        if (!taught || this.isInTitle(words, from, to)) continue;
        // Words share a spelling only if they make one name, so each use gets its own.
        spelt.fill({ ...taught }, from, to);
        from = to - 1;
        break;
      }
    }
    return spelt;
  }
}
