const PROSE = ["summary", "description"];
/** Added to a request's schema, one of these refuses something that was accepted before. */
const DEMANDS = /^(required|enum|const|pattern|format|(min|max)(imum|Length|Items)|exclusiveM(in|ax)imum)$/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function isDemand(item: unknown, key: string | undefined): boolean {
  return key === "required" || (key === "parameters" && isObject(item) && item.required === true);
}

/** Where an OpenAPI document has lost or changed something, or asks more of a request. Additions and prose are free. */
export function breakingChanges(before: unknown, after: unknown, path: string[] = []): string[] {
  const here = path.join(" ");
  if (!isObject(before) || !isObject(after))
    return before === after ? [] : [`${here} is ${JSON.stringify(after) ?? "gone"}`];
  const inRequest = path.includes("requestBody") || path.includes("parameters");

  if (Array.isArray(before) && Array.isArray(after)) {
    const keeps = (old: unknown, now: unknown): boolean => breakingChanges(old, now, [...path, "item"]).length === 0;
    const lost = before.filter((old) => !after.some((now) => keeps(old, now)));
    const demanded = after.filter(
      (now) => inRequest && isDemand(now, path.at(-1)) && !before.some((old) => keeps(old, now)),
    );
    return [
      ...lost.map((item) => `${here} has lost ${JSON.stringify(item).slice(0, 120)}`),
      ...demanded.map((item) => `${here} now has ${JSON.stringify(item).slice(0, 120)}`),
    ];
  }
  const holdsFieldNames = path.at(-1) === "properties";
  const added = Object.keys(after).filter(
    (key) => inRequest && !holdsFieldNames && DEMANDS.test(key) && !(key in before),
  );
  return [
    ...Object.keys(before)
      .filter((key) => holdsFieldNames || !PROSE.includes(key))
      .flatMap((key) => breakingChanges(before[key], after[key], [...path, key])),
    ...added.map((key) => `${here} now has ${key}`),
  ];
}
