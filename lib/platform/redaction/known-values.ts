import type { Finding, PersonalKind } from "./finding";
import { lexicon } from "./lexicon";
import { type Token, tokenise } from "./tokens";

/** A bare string is an email, a phone number or, failing both, just a value. */
export type KnownValue = string | { kind: PersonalKind; value: string };

/** `needsCapital` spares the word "in" for a buyer from Indiana, and "green" for a Ms Green. */
type Node = { next: Map<string, Node>; ends?: { kind: PersonalKind; needsCapital: boolean } };

/** Longer values are matched piece by piece, which bounds the work done at each word of a text. */
const PIECE_TOKENS = 12;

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
  private readonly root: Node = { next: new Map() };

  /** A `guessed` value never takes an everyday word by itself: a buyer called Will must not cost every reply its "will". */
  add(known: KnownValue, { guessed = false } = {}): void {
    const { kind, value } = withKind(known);
    const keys = tokenise(value).map(({ key }) => key);
    const compact = keys.join("");
    // One character, or a number below 100, tells nothing and would take every quantity with it.
    if (/^(?:[a-z]?|\d{1,2})$/.test(compact) || (guessed && isEveryday(compact))) return;
    for (let at = 0; at < keys.length; at += PIECE_TOKENS) {
      const from = Math.max(0, Math.min(at, keys.length - PIECE_TOKENS));
      this.insert(keys.slice(from, from + PIECE_TOKENS), kind, /^[a-z]{2,3}$/.test(compact) && isEveryday(compact));
    }
    if (keys.length === 1) return;
    this.insert([compact], kind, false);
    for (const key of keys.filter((each) => standsAlone(each, kind) && !(guessed && isEveryday(each))))
      this.insert([key], kind, isEveryday(key));
  }

  find(tokens: Token[]): Finding[] {
    const findings: Finding[] = [];
    for (const [index, first] of tokens.entries()) {
      let node = this.root.next.get(first.key);
      for (let at = index; node; node = node.next.get(tokens[++at]?.key ?? "")) {
        if (!node.ends || (node.ends.needsCapital && !/^\p{Lu}/u.test(first.text))) continue;
        findings.push({ kind: node.ends.kind, start: first.start, end: tokens[at]?.end ?? first.end });
      }
    }
    return findings;
  }

  private insert(keys: string[], kind: PersonalKind, needsCapital: boolean): void {
    let node = this.root;
    for (const key of keys) {
      const next = node.next.get(key) ?? { next: new Map() };
      node.next.set(key, next);
      node = next;
    }
    if (!node.ends || node.ends.needsCapital) node.ends = { kind, needsCapital };
  }
}

const isEveryday = (key: string): boolean => key.length === 2 || lexicon().common.has(key);

/** Each part of a name is the buyer's; of anything else, the words that no dictionary has. */
function standsAlone(key: string, kind: PersonalKind): boolean {
  if (kind === "name") return key.length > 1;
  const { english, public: everyones } = lexicon();
  return key.length > 4 && !english.has(key) && !everyones.has(key);
}
