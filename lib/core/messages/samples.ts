import { compileMessage, type MessageValues } from "./catalog";
import { type Cases, casesIn, everyPart, openBranches, type Part, partsOf } from "./syntax";

export type Sample = { when: string; say(message: string): string };

const MOST_SAMPLES = 60;
const SAMPLE_NUMBER = 2;
const SAMPLE_DATE = new Date("2030-03-14T12:00:00Z");

type Chosen = Record<string, string | number>;

/** For each branch, values that lead to it. */
function waysThrough(parts: Part[], cases: Cases, locale: string, chosen: Chosen = {}): Chosen[] {
  return parts.flatMap((part) =>
    ("branches" in part ? openBranches(part, cases, locale) : []).flatMap(([, inner, narrowed]) => {
      const way = { ...chosen, [part.name]: narrowed.get(part.name)?.[0] ?? "other" };
      const deeper = waysThrough(inner, narrowed, locale, way);
      return deeper.length > 0 ? deeper : [way];
    }),
  );
}

/**
 * Made-up values that between them take every branch of these messages, which must all parse. `examples` are by a
 * value's name, and one that has none is shown as its name in brackets.
 */
export function samplesOf(messages: string[], locale: string, examples: ReadonlyMap<string, string>): Sample[] {
  const trees = messages.map((message) => partsOf(message, locale));
  const all = everyPart(trees.flat());
  const exampleOf = (name: string): MessageValues[string] => {
    const uses = all.flatMap((part) => (part.name === name ? part.use : []));
    if (uses.some((use) => use === "date" || use === "time")) return SAMPLE_DATE;
    return uses.every((use) => use === "text" || use === "select")
      ? (examples.get(name) ?? `[${name}]`)
      : SAMPLE_NUMBER;
  };
  const values = Object.fromEntries(all.map(({ name }) => [name, exampleOf(name)]));
  const ways = trees.flatMap((parts) => waysThrough(parts, casesIn(all), locale));
  return (ways.length > 0 ? ways : [{}]).slice(0, MOST_SAMPLES).map((chosen) => {
    const entries = Object.entries(chosen);
    // No branch is named like an example, so that takes the `other` one.
    const given = { ...values, ...Object.fromEntries(entries.filter(([, value]) => value !== "other")) };
    return {
      when: entries.map(([name, value]) => `${name}: ${value}`).join(", "),
      say: (message) => String(compileMessage(message, locale).format(given)),
    };
  });
}
