import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { speech } from "@/lib/core/languages/speech";
import { present } from "@/lib/core/result";
import { projectRoot } from "@/lib/platform/project-root";
import { linkWords } from "@/lib/understanding/link/marks";
import { isPunctuation, splitWords, type Word, wordOf } from "@/lib/understanding/link/words";
import { inputOf, type ParserInput } from "@/lib/understanding/parse/input";
import { READS_AS_TYPED } from "@/lib/understanding/parse/weights";
import { type Chance, chanceFrom } from "./chance";
import { type Grammar, type Part, readGrammar, type Section } from "./grammar";
import { pairsIn, readLists, readShops, Terminals } from "./invented-shops";

/** For each word: whether a request begins there, that request's label, and the word's role in it ("" for none). */
export type Example = ParserInput & { begins: boolean[]; labels: string[]; roles: string[] };

/** How often each kind of untidiness is added to a message. */
const SHARES = {
  opening: 0.24,
  closing: 0.22,
  anotherRequest: 0.17,
  remark: 0.14,
  unstocked: 0.12,
  slip: 0.14,
  shorthand: 0.06,
  noPunctuation: 0.28,
  noAccents: 0.3,
  lowerCase: 0.35,
  capitalised: 0.7,
};
/** Its templates label their own requests. */
const WHOLE_MESSAGE = "message";
/** Said alone, or they would be taken for something else. Beside a request, a greeting is only its opening. */
const NEVER_JOINED =
  /^(message|fragment|nonsense|remark|affirm|deny$|greeting|thanks|goodbye|out_of_scope|seller_|repeat)/;
/** These run on for several sentences, so a remark beside them would be part of them. */
const TAKES_NO_REMARK = /^(message|search_products\.need|nonsense|out_of_scope|remark|complaint)/;

/** The files of the language being spoken, by their paths in the project. */
export function readSources(): { name: string; text: string }[] {
  const found = readdirSync(join(projectRoot, "lib"), { recursive: true, encoding: "utf8" });
  const own = new RegExp(`(examples|training/(shops|details))/${speech().language.code}\\.txt$`);
  return found
    .filter((path) => own.test(path))
    .sort()
    .map((path) => ({ name: `lib/${path}`, text: readFileSync(join(projectRoot, "lib", path), "utf8") }));
}

/** A message being written, with the request and the role that each character belongs to. */
class Draft {
  text = "";
  readonly requests: { label: string; from: number }[] = [];
  readonly roles: string[] = [];

  constructor(
    private readonly grammar: Grammar,
    private readonly chance: Chance,
    private readonly terminals: Terminals,
  ) {}

  private write(text: string, role: string): void {
    if (text.startsWith("'")) this.text = this.text.trimEnd();
    this.roles.length = this.text.length;
    this.text += text;
    this.roles.push(...Array<string>(text.length).fill(role));
  }

  private expand(parts: readonly Part[], role: string): void {
    for (const part of parts) {
      if ("text" in part) this.write(part.text, role);
      else if ("terminal" in part) this.write(this.terminals.draw(part.terminal), role);
      else if ("oneOf" in part) this.expand(this.chance.pick(part.oneOf), role);
      else if ("role" in part) this.expand(part.parts, part.role);
      else if ("boundary" in part) this.begin(part.boundary || (this.requests.at(-1)?.label ?? ""));
      else this.expand(this.chance.pick(present(this.grammar.rules.get(part.rule), `the rule {${part.rule}}`)), role);
    }
  }

  begin(label: string): void {
    this.requests.push({ label, from: this.text.length });
  }

  rule(rule: string): void {
    this.expand([{ text: " " }, { rule }, { text: " " }], "");
  }

  template({ templates }: Section): void {
    this.expand(this.chance.pick(templates), "");
  }
}

function withSlip(typed: string, { between, pick }: Chance): string {
  const at = between(1, typed.length - 2);
  const [left, here, next, rest] = [typed.slice(0, at), typed.charAt(at), typed.charAt(at + 1), typed.slice(at + 2)];
  return left + pick([next + here, next, here + here + next, pick([..."aeiosrtn"]) + next]) + rest;
}

function mistyped(words: Word[], chance: Chance, shorthand: Map<string, string>): Word[] {
  const kept = chance.happens(SHARES.noPunctuation) ? words.filter(({ key }) => !/^[.,?!]/.test(key)) : words;
  const long = kept.filter(({ key }) => /^[a-z]{4,}$/.test(key));
  const slipped = long[0] && chance.happens(SHARES.slip) ? chance.pick(long) : null;
  const isTexting = chance.happens(SHARES.shorthand);
  return (kept.length > 0 ? kept : words).map((word) => {
    const typed = word === slipped ? withSlip(word.typed, chance) : isTexting && shorthand.get(word.key);
    return typed ? { ...wordOf(typed, word.start), end: word.end } : word;
  });
}

/** Some buyers type no accents or no capitals, and phones begin each sentence with a capital. */
function retyped(words: Word[], { happens }: Chance): Word[] {
  const [isPlain, isLow, isCapitalised] = [SHARES.noAccents, SHARES.lowerCase, SHARES.capitalised].map(happens);
  return words.map((word, at) => {
    const plain = isPlain ? word.typed.normalize("NFD").replace(/\p{M}/gu, "") : word.typed;
    const opens = at === 0 || /^[.?!]/.test(words[at - 1]?.key ?? "");
    const capital = plain.charAt(0).toUpperCase() + plain.slice(1);
    return { ...word, typed: isLow ? plain.toLowerCase() : isCapitalised && opens ? capital : plain };
  });
}

/** Each section's examples are drawn `rounds` times over. The same files and seed always give the same messages. */
export function* expandExamples(rounds: number, seed: number): Generator<Example> {
  const sources = readSources();
  const textOf = (name: string): string => sources.find((file) => file.name.includes(`/training/${name}/`))?.text ?? "";
  const grammar = readGrammar(sources.filter(({ name }) => name.includes("/examples/")));
  const [shops, details] = [readShops(textOf("shops")), readLists(textOf("details"))];
  const shorthand = pairsIn(details.shorthand);
  const chance = chanceFrom(seed);
  const lots = grammar.sections.flatMap((section) => Array<Section>(section.count).fill(section));
  const joinable = lots.filter(({ label }) => !NEVER_JOINED.test(label));
  const remarks = lots.filter(({ label }) => label === "remark");

  function sectionsAround(main: Section): Section[] {
    const sections = [main];
    while (!NEVER_JOINED.test(main.label) && sections.length < 4 && chance.happens(SHARES.anotherRequest))
      sections.push(chance.pick(joinable));
    if (!sections.some(({ label }) => TAKES_NO_REMARK.test(label)) && chance.happens(SHARES.remark))
      sections.splice(chance.pick([0, sections.length]), 0, chance.pick(remarks));
    return sections;
  }

  for (let drawn = 0; drawn < rounds * lots.length; drawn++) {
    const sections = sectionsAround(chance.pick(lots));
    const mayNeed = sections.some(({ label }) => label.endsWith(".need") || label === WHOLE_MESSAGE);
    const fitting = mayNeed ? shops.filter(({ needs }) => needs[0]) : shops;
    const shop = chance.pick(fitting);
    const terminals = new Terminals(chance, chance.happens(SHARES.unstocked) ? chance.pick(fitting) : shop, details);
    const draft = new Draft(grammar, chance, terminals);
    for (const [at, section] of sections.entries()) {
      draft.begin(section.label);
      const isRemark = [section, sections[at - 1]].some((each) => each?.label === "remark");
      if (at > 0) draft.rule(isRemark ? "pause" : "joiner");
      else if (section.label !== WHOLE_MESSAGE && chance.happens(SHARES.opening)) draft.rule("opening");
      draft.template(section);
    }
    if (chance.happens(SHARES.closing)) draft.rule("closing");

    const typed = mistyped(splitWords(draft.text), chance, shorthand);
    const words = READS_AS_TYPED[speech().language.grammar.parser] ? retyped(typed, chance) : typed;
    if (words.length === 0) continue;
    // Punctuation closes the request before it, so a request always begins with a word.
    let request = draft.requests.findLast(({ from }) => from <= (words[0]?.start ?? 0));
    const requests = words.map((word) => {
      if (!isPunctuation(word) || draft.roles[word.start])
        request = draft.requests.findLast(({ from }) => from <= word.start);
      return request;
    });
    yield {
      ...inputOf(linkWords(draft.text, words, { ...shop, codes: terminals.codes, skus: terminals.skus })),
      begins: requests.map((each, at) => each !== requests[at - 1]),
      labels: requests.map((each) => each?.label ?? ""),
      roles: words.map(({ start }) => draft.roles[start] ?? ""),
    };
  }
}
