import { ENGLISH, speech } from "@/lib/core/languages/speech";
import type { Refusal } from "@/lib/core/result";
import type { Blocker } from "@/lib/core/vocabulary/goals";
import { blockerInWords } from "@/lib/core/vocabulary/goals-and-actions";

/** Staff read a blocker, so the refusal's own sentence serves only where the buyer was told it in English. */
export function blockerOf({ code, message }: Pick<Refusal, "code" | "message">, run: string): Blocker {
  return { code, detail: speech().language.code === ENGLISH.code ? message : blockerInWords(code), run };
}
