import { LIMITS } from "@/lib/core/limits";
import { type Cases, type Choice, casesIn, everyPart, openBranches, type Part, partsOf } from "./syntax";

export type Mismatch = {
  cause: "empty" | "too_long" | "syntax" | "unknown_value" | "wrong_type" | "lost_branch" | "dropped_value";
  /** For whoever wrote the wording. */
  message: string;
};

const SYNTAX_ERRORS: Record<string, string> = {
  EXPECT_ARGUMENT_CLOSING_BRACE: "a brace is not closed",
  EMPTY_ARGUMENT: "there is nothing between two braces",
  MALFORMED_ARGUMENT: "only a value's name can follow an opening brace",
  MISSING_OTHER_CLAUSE: "a select or plural has no “other” branch",
  INVALID_ARGUMENT_TYPE: "a value's type must be select, plural, number, date or time",
  DUPLICATE_PLURAL_ARGUMENT_SELECTOR: "a branch is given twice",
  DUPLICATE_SELECT_ARGUMENT_SELECTOR: "a branch is given twice",
};

function syntaxMismatch(error: unknown): Mismatch {
  const { message, location } = error as Error & { location?: { start: { offset: number } } };
  const where = location ? ` at character ${location.start.offset + 1}` : "";
  return {
    cause: "syntax",
    message: `The syntax is broken${where}: ${SYNTAX_ERRORS[message] ?? "a value or a branch is not written in full"}.`,
  };
}

const USES: Record<Part["use"], string> = {
  text: "text",
  number: "a number",
  plural: "a number",
  selectordinal: "a number",
  date: "a date",
  time: "a time",
  select: "a choice of branch",
};

function misuse({ use, name, style }: Part, originals: Part[]): Mismatch | undefined {
  const known = originals.filter((part) => part.name === name);
  if (!known[0]) {
    const names = [...new Set(originals.map((part) => `{${part.name}}`))].join(", ");
    return {
      cause: "unknown_value",
      message: `There is no value {${name}} here. ${names ? `This message has ${names}.` : "This message has none."}`,
    };
  }
  const alike = known.filter(
    (part) => USES[part.use] === USES[use] || (use === "text" && USES[part.use] === USES.number),
  );
  if (alike.length === 0)
    return { cause: "wrong_type", message: `{${name}} is ${USES[known[0].use]}, and cannot be used as ${USES[use]}.` };
  // A percentage, a scale or an offset would show another number than the true one.
  return USES[use] === USES.number && style !== "" && !alike.some((part) => part.style === style)
    ? { cause: "wrong_type", message: `{${name}} must be shown as the number that it is, with no style or offset.` }
    : undefined;
}

/** Whether such a part is met whichever branches are taken. */
function isAlwaysMet(isIt: (part: Part) => boolean, parts: Part[], cases: Cases, locale: string): boolean {
  return parts.some(
    (part) =>
      isIt(part) ||
      ("branches" in part &&
        openBranches(part, cases, locale).every(([, inner, narrowed]) => isAlwaysMet(isIt, inner, narrowed, locale))),
  );
}

/** A language has plural forms of its own. A branch for a code or for an exact number says something different. */
function carriesMeaning({ use }: Choice, key: string): boolean {
  return key !== "other" && (use === "select" || key.startsWith("="));
}

function* losses(original: Part[], wording: Part[], cases: Cases, locale: string, path: string[]): Generator<Mismatch> {
  const when = path.length > 0 ? ` when ${path.join(" and ")}` : "";
  for (const part of original) {
    const { name } = part;
    if (!("branches" in part)) {
      const states = (each: Part): boolean =>
        each.name === name && !("branches" in each) && (each.use === "time") === (part.use === "time");
      if (!isAlwaysMet(states, wording, cases, locale))
        yield { cause: "dropped_value", message: `It leaves out {${name}}, which the original states${when}.` };
      continue;
    }
    for (const [key, inner, narrowed] of openBranches(part, cases, locale)) {
      const keys = key === "=1" ? [key, "one"] : [key];
      const tellsApart = (each: Part): boolean =>
        each.name === name && "branches" in each && keys.some((one) => each.branches.has(one));
      if (carriesMeaning(part, key) && !isAlwaysMet(tellsApart, wording, narrowed, locale))
        yield {
          cause: "lost_branch",
          message: `It has no “${key}” branch for {${name}}, which the original has${when}.`,
        };
      yield* losses(inner, wording, narrowed, locale, [...path, `${name} is “${key}”`]);
    }
  }
}

/** What any text must keep to, a label's as well as a message's. */
export function lengthMismatch(wording: string, most: number = LIMITS.wordingCharacters): Mismatch | undefined {
  if (wording.trim() === "") return { cause: "empty", message: "It is empty." };
  return wording.length > most
    ? { cause: "too_long", message: `It has ${wording.length} characters, and may have at most ${most}.` }
    : undefined;
}

/**
 * Why `wording`, an owner's or a translation, cannot stand in for the ICU message `original`, if it cannot. `locale` is
 * the wording's. In every case it must tell apart and state all that the original does, and need nothing more.
 */
export function mismatchOf(original: string, wording: string, locale: string): Mismatch | undefined {
  const length = lengthMismatch(wording, Math.max(LIMITS.wordingCharacters, 2 * original.length));
  if (length) return length;
  const before = partsOf(original, locale);
  let after: Part[];
  try {
    after = partsOf(wording, locale);
  } catch (error) {
    return syntaxMismatch(error);
  }
  // ICU reads these as text, so the buyer would see them.
  if (/(?<!')(?:'')*'[{}]/.test(wording))
    return {
      cause: "syntax",
      message: "An apostrophe just before a brace hides it. Write ’ or two apostrophes there.",
    };
  if (wording.split("}").length > wording.split("{").length)
    return { cause: "syntax", message: "The syntax is broken: a closing brace has no opening one." };

  const [originals, worded] = [everyPart(before), everyPart(after)];
  const misused = worded.map((part) => misuse(part, originals)).find(Boolean);
  if (misused) return misused;
  const [loss] = losses(before, after, casesIn([...originals, ...worded]), locale, []);
  return loss;
}
