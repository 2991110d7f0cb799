import type { IntlMessageFormat } from "intl-messageformat";
import { compileMessage } from "./catalog";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

/** A message without its words: the values that it states, and those by which it chooses a branch. */
export type Part =
  | { use: "text" | "number" | "date" | "time"; name: string; style: string }
  | { use: "select" | "plural" | "selectordinal"; name: string; style: string; branches: Map<string, Part[]> };

export type Choice = Extract<Part, { branches: unknown }>;
/** What each value that chooses a branch can be, at some place in a message. */
export type Cases = ReadonlyMap<string, (string | number)[]>;

/** By the parser's number for each type of element. */
const STATED: Record<number, "text" | "number" | "date" | "time"> = { 1: "text", 2: "number", 3: "date", 4: "time" };

/** `counted` is the value that "#" stands for here. */
function partsIn(elements: Element[], counted = ""): Part[] {
  return elements.flatMap((element): Part | [] => {
    if (!("value" in element)) return { use: "number", name: counted, style: "" };
    const name = element.value;
    if ("options" in element) {
      const isPlural = "pluralType" in element;
      const branches = new Map(
        Object.entries(element.options).map(([key, { value }]) => [key, partsIn(value, isPlural ? name : counted)]),
      );
      if (!isPlural) return { use: "select", name, style: "", branches };
      const use = element.pluralType === "ordinal" ? "selectordinal" : "plural";
      return { use, name, style: element.offset ? `offset:${element.offset}` : "", branches };
    }
    const use = STATED[element.type];
    const style = "style" in element ? (element.style ?? "") : "";
    return use ? { use, name, style: typeof style === "string" ? style : JSON.stringify(style.parsedOptions) } : [];
  });
}

/** It throws a SyntaxError for a message that is not ICU. */
export function partsOf(message: string, locale: string): Part[] {
  return partsIn(compileMessage(message, locale).getAst());
}

/** Those in every branch too. */
export function everyPart(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [part, ...("branches" in part ? everyPart([...part.branches.values()].flat()) : [])]);
}

/** One for each plural form that a language may have. */
const COUNTS = [1, 2, 0, 3, 5, 11, 21, 100, 1_000_000];

/** A value for each branch that these choices could take. All of them are made by the same value. */
function casesOf(choices: readonly Part[]): (string | number)[] {
  const keys = choices.flatMap((part) => ("branches" in part ? [...part.branches.keys()] : []));
  if (choices.some(({ use }) => use === "select")) return [...new Set(keys)];
  return [...new Set([...keys.flatMap((key) => (key.startsWith("=") ? Number(key.slice(1)) : [])), ...COUNTS])];
}

/** Every case that these parts tell apart. */
export function casesIn(parts: readonly Part[]): Cases {
  const choices = parts.filter((part) => "branches" in part);
  const names = [...new Set(choices.map(({ name }) => name))];
  return new Map(names.map((name) => [name, casesOf(choices.filter((part) => part.name === name))]));
}

/** The key of the branch that a value takes. */
function branchFor(part: Choice, value: string | number, locale: string): string {
  const type = part.use === "selectordinal" ? "ordinal" : "cardinal";
  const keys = part.use === "select" ? [String(value)] : [`=${value}`, pluralRules(locale, type).select(Number(value))];
  return keys.find((key) => part.branches.has(key)) ?? "other";
}

/** The branches that can be taken, each with the cases in which it is. */
export function openBranches(choice: Choice, cases: Cases, locale: string): [string, Part[], Cases][] {
  return [...choice.branches].flatMap(([key, parts]) => {
    const taking = (cases.get(choice.name) ?? []).filter((value) => branchFor(choice, value, locale) === key);
    return taking.length > 0 ? [[key, parts, new Map(cases).set(choice.name, taking)]] : [];
  });
}

const rules = new Map<string, Intl.PluralRules>();

function pluralRules(locale: string, type: Intl.PluralRuleType): Intl.PluralRules {
  const made = rules.get(`${locale} ${type}`) ?? new Intl.PluralRules(locale, { type });
  rules.set(`${locale} ${type}`, made);
  return made;
}
