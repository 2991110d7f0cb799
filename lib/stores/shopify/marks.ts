/** The cart attribute that carries a checkout link's tag onto its order. */
export const TAG_ATTRIBUTE = "throughline";

/** Refunds and returns have no field for an app's own id, so a change's key goes in the note that staff see. */
export function noteOf(key: string): string {
  return `[Throughline ${key}]`;
}

export function keyIn(note: string | null): string | null {
  return /\[Throughline ([^\]]+)\]/.exec(note ?? "")?.[1] ?? null;
}
