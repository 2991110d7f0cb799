import type { Finding, PersonalKind } from "./finding";

/**
 * Each pattern can start only once in a run of the characters that it repeats, or repeats a bounded number
 * of times, which keeps matching linear. With a group named `value`, only that part is removed.
 */
export type Pattern = { kind: PersonalKind; pattern: RegExp; accept?: (value: string) => boolean };

export const digitCount = (text: string): number => text.replace(/\D/g, "").length;

export function matchesOf(text: string, { kind, pattern, accept }: Pattern): Finding[] {
  const found: Finding[] = [];
  // `matchAll` would copy the pattern for each text, and most texts are a few words.
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match?.[0]; match = pattern.exec(text)) {
    const [start, end] = match.indices?.groups?.value ?? [match.index, match.index + match[0].length];
    if (accept?.(text.slice(start, end)) !== false) found.push({ kind, start, end });
  }
  return found;
}
