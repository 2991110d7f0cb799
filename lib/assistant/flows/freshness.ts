import { TIMES } from "@/lib/core/limits";
import type { Scene } from "@/lib/core/vocabulary/decision";

/** Whether pointing words ("it", "the second one", "that order") may still mean what was shown then. */
export function isFresh(
  shown: { session: number; at: string },
  { session, now }: Pick<Scene, "session" | "now">,
): boolean {
  return shown.session === session && Date.parse(now) - Date.parse(shown.at) <= TIMES.referenceFreshMs;
}
