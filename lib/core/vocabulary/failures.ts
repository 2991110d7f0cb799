import { z } from "zod";

/**
 * Why a turn did not give the buyer what they asked for. Misses in a row open a case, whether the assistant `failed` or
 * rightly `refused`. It is no miss where the buyer got a fresh summary, or where staff have the matter.
 */
export const FAILURES = {
  unclear: { label: "Unclear message", miss: "failed" },
  out_of_scope: { label: "Out of scope", miss: "failed" },
  other_language: { label: "Language not served", miss: "refused" },
  no_results: { label: "Nothing found", miss: "failed" },
  no_answer: { label: "No answer on record", miss: "failed" },
  internal_error: { label: "Internal error", miss: "failed" },
  patch_rejected: { label: "State change rejected", miss: "failed" },
  state_too_large: { label: "State too large", miss: "failed" },
  over_constrained: { label: "A constraint is in the way", miss: "refused" },
  stale_reference: { label: "Stale reference", miss: "refused" },
  ambiguous_reference: { label: "Ambiguous reference", miss: "refused" },
  unknown_reference: { label: "Unknown or foreign reference", miss: "refused" },
  invalid_quantity: { label: "Invalid quantity", miss: "refused" },
  invalid_input: { label: "Invalid input", miss: "refused" },
  out_of_stock: { label: "Out of stock", miss: "refused" },
  limit_reached: { label: "Limit reached", miss: "refused" },
  not_allowed: { label: "Not allowed", miss: "refused" },
  wrong_digest: { label: "Wrong digest", miss: "refused" },
  action_expired: { label: "Confirmation expired", miss: null },
  action_invalidated: { label: "A confirmed fact changed", miss: null },
  switched_off: { label: "Switched off", miss: "refused" },
  store_away: { label: "The store did not answer", miss: "refused" },
  paused: { label: "With staff", miss: null },
} as const satisfies Record<string, { label: string; miss: "failed" | "refused" | null }>;

export type Failure = keyof typeof FAILURES;
export const failureSchema = z.enum(Object.keys(FAILURES) as [Failure, ...Failure[]]);

/** A turn that ends in one of these may have been misread. */
export const MAY_BE_MISREAD: readonly Failure[] = [
  "unclear",
  "out_of_scope",
  "no_results",
  "no_answer",
  "over_constrained",
  "stale_reference",
  "ambiguous_reference",
  "unknown_reference",
  "invalid_quantity",
  "invalid_input",
];
