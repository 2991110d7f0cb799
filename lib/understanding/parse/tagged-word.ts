import type { LinkedWord } from "@/lib/understanding/link/marks";

export type TaggedWord = LinkedWord & { role: string };

/** The few words before this one in its sentence. */
export function leadOf(words: readonly TaggedWord[], at: number): TaggedWord[] {
  const near = words.slice(Math.max(0, at - 6), at);
  return near.slice(near.findLastIndex(({ key }) => /^[.!?]/.test(key)) + 1);
}
