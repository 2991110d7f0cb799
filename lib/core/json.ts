export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** ISO 8601 in UTC. */
export type Instant = string;

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
