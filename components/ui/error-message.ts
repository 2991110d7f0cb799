import { ApiError } from "@/lib/client/api/call";
import { chatText as t } from "@/lib/core/messages/words";
import { mistakeInWords } from "@/lib/core/plain-words";

/** In a conflict, `current` is what the field holds now. */
export type Mistake = { path: string[]; message: string; current?: unknown };

/** The fields that the server found fault with. */
export function mistakesOf(error: unknown): Mistake[] {
  const errors = error instanceof ApiError ? (error.problem.errors ?? []) : [];
  return errors.map(({ pointer, detail, current }) => ({
    path: pointer.split("/").slice(1),
    message: detail,
    current,
  }));
}

/** The fields that were changed by someone else while they were being edited. */
export function conflictsOf(error: unknown): Mistake[] {
  return mistakesOf(error).filter(({ current }) => current !== undefined);
}

export function errorMessage(error: unknown): string {
  const [mistake] = mistakesOf(error);
  if (mistake) return mistakeInWords(mistake.path, mistake.message);
  return error instanceof Error ? error.message : t("page.wentWrong");
}
