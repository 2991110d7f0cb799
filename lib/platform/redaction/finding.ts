export type PersonalKind =
  "email" | "phone" | "card" | "iban" | "id" | "ip" | "name" | "address" | "date" | "code" | "link" | "value";

/** A stretch of text to remove. `end` is exclusive. */
export type Finding = { kind: PersonalKind; start: number; end: number };

/** Overlapping findings become one, named after the longest; of equals, after the one listed first. */
export function merge(findings: Finding[]): Finding[] {
  const merged: (Finding & { longest: number })[] = [];
  for (const { kind, start, end } of findings.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || start >= last.end) {
      merged.push({ kind, start, end, longest: end - start });
      continue;
    }
    if (end - start > last.longest) Object.assign(last, { kind, longest: end - start });
    last.end = Math.max(last.end, end);
  }
  return merged;
}
