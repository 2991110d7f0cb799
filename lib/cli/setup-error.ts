import type { Result } from "@/lib/core/result";

/** Something the operator can put right. It is printed as one sentence, with no stack. */
export class SetupError extends Error {}

export function valueOrStop<T>(result: Result<T>): T {
  if (!result.ok) throw new SetupError(result.message);
  return result.value;
}
