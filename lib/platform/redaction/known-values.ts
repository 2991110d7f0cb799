import type { Language } from "@/lib/core/languages/speech";
import { speltOut } from "@/lib/core/text";
import type { Finding, PersonalKind } from "./finding";
import { lexicon } from "./lexicon";
import { followsNameCue } from "./names";
import { type ShopWords, type Token, tokenise } from "./tokens";
import { isEveryday, languagesOf } from "./vocabulary";

/** A bare string is an email, a phone number or, failing both, just a value. */
export type KnownValue = string | { kind: PersonalKind; value: string };

/**
 * What a match still needs. A `capital` spares the word "in" for a buyer from Indiana, and "hope" for a Ms Hope.
 * A word that the shop uses, such as the colour of Ms Green's mug, needs `context` that makes it a name.
 */
type Ending = { kind: PersonalKind; needs: "nothing" | "capital" | "context"; whole: boolean };
type Node = { next?: Map<string, Node>; ends?: Ending };

/** Longer values are matched piece by piece, which bounds the work done at each word of a text. */
const PIECE_TOKENS = 12;
const VALUE_CHARACTERS = 400;
/** Some thousands of addresses. Past it a buyer's further values are left to the detectors. */
const KNOWN_WORDS = 50_000;

const FIELD_KINDS: [RegExp, PersonalKind][] = [
  [/mail/i, "email"],
  [/phone/i, "phone"],
  [/name$/i, "name"],
  [/line\d|city|region|postal|country|address/i, "address"],
];

/** The value of a form's field, or of a record's, named after what its field holds. */
export function fieldValue(field: string, value: string): { kind: PersonalKind; value: string } {
  return { kind: FIELD_KINDS.find(([pattern]) => pattern.test(field))?.[1] ?? "value", value };
}

function withKind(known: KnownValue): { kind: PersonalKind; value: string } {
  if (typeof known !== "string") return known;
  if (known.includes("@")) return { kind: "email", value: known };
  return { kind: /^[\d ()+.-]{7,}$/.test(known) ? "phone" : "value", value: known };
}

/** Values that are removed wherever they recur, in any case and with any spacing or punctuation. */
export class KnownValues {
  private readonly root: Node = {};
  private size = 0;
  private readonly languages: Language[];

  constructor(private readonly shopWords: ShopWords) {
    this.languages = languagesOf(shopWords);
  }

  /** A `guessed` value never takes an everyday word by itself: a buyer called Will must not cost every reply its "will". */
  add(known: KnownValue, { guessed = false } = {}): void {
    if (this.size >= KNOWN_WORDS) return;
    const { kind, value } = withKind(known);
    const keys = tokenise(value.slice(0, VALUE_CHARACTERS)).map(({ key }) => key);
    const compact = keys.join("");
    // One character, or a number below 100, tells nothing and would take every quantity with it.
    if (/^(?:[a-z]?|\d{1,2})$/.test(compact) || (guessed && this.isEveryday(compact))) return;
    const needsCapital = /^[a-z]{2,3}$/.test(compact) && this.isEveryday(compact);
    for (let at = 0; at < keys.length; at += PIECE_TOKENS) {
      const from = Math.max(0, Math.min(at, keys.length - PIECE_TOKENS));
      this.insert(keys.slice(from, from + PIECE_TOKENS), kind, needsCapital, true);
    }
    if (keys.length === 1) return;
    this.insert([compact], kind, false, true);
    for (const key of keys.filter((each) => this.standsAlone(each, kind) && !(guessed && this.isEveryday(each))))
      this.insert([key], kind, this.isEveryday(key), false);
  }

  /** In what the shop wrote, none of its own words is ever a buyer's. */
  find(tokens: Token[], { byShop = false } = {}): Finding[] {
    const matches = tokens.map((_, index) => this.longestAt(tokens, index));
    const isName = (index: number): boolean => matches[index]?.kind === "name";
    return matches.flatMap((match, index) => {
      if (match?.needs !== "context") return match ?? [];
      const isAllThatWasSaid = match.whole && tokens.length === 1;
      const named =
        isName(index) && (isName(index - 1) || isName(index + 1) || followsNameCue(tokens, index, this.languages));
      return !byShop && (isAllThatWasSaid || named) ? match : [];
    });
  }

  private longestAt(tokens: Token[], index: number): (Finding & Ending) | undefined {
    const first = tokens[index];
    if (!first) return undefined;
    let longest: (Finding & Ending) | undefined;
    let node = this.root.next?.get(first.key);
    for (let at = index; node; node = node.next?.get(tokens[++at]?.key ?? "")) {
      if (!node.ends || (node.ends.needs === "capital" && !/^\p{Lu}/u.test(first.text))) continue;
      const { kind, needs, whole } = node.ends;
      longest = { kind, needs, whole, start: first.start, end: tokens[at]?.end ?? first.end };
    }
    return longest;
  }

  private insert(keys: string[], kind: PersonalKind, needsCapital: boolean, whole: boolean): void {
    let node = this.root;
    for (const key of keys) {
      node.next ??= new Map();
      if (!node.next.has(key)) this.size++;
      const next = node.next.get(key) ?? {};
      node.next.set(key, next);
      node = next;
    }
    const [word = ""] = keys;
    const shopsOwn = keys.length === 1 && /^\p{L}{3,}$/u.test(word) && this.shopWords.has(word);
    if (node.ends?.needs === "nothing" || (shopsOwn && node.ends?.whole)) return;
    node.ends = { kind, whole, needs: shopsOwn ? "context" : needsCapital ? "capital" : "nothing" };
  }

  private isEveryday(key: string): boolean {
    return key.length === 2 || isEveryday(speltOut(key), this.languages, "commonest");
  }

  /** Each part of a name is the buyer's; of anything else, the words that no dictionary has. */
  private standsAlone(key: string, kind: PersonalKind): boolean {
    if (kind === "name") return key.length > 1;
    const { english, public: everyones } = lexicon();
    const isWord = english.has(key) || everyones.has(key) || isEveryday(speltOut(key), this.languages, "common");
    return key.length > 4 && !isWord;
  }
}
