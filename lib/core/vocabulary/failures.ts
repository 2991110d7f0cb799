import { z } from "zod";

/** Why a turn did not give the buyer what they asked for. `unhelped` turns in a row open a case. */
export const FAILURES = {
  unclear: { label: "Unclear message", unhelped: true },
  out_of_scope: { label: "Out of scope", unhelped: true },
  no_results: { label: "Nothing found", unhelped: true },
  no_answer: { label: "No answer on record", unhelped: true },
  internal_error: { label: "Internal error", unhelped: true },
  patch_rejected: { label: "State change rejected", unhelped: true },
  state_too_large: { label: "State too large", unhelped: true },
  over_constrained: { label: "A constraint is in the way", unhelped: false },
  stale_reference: { label: "Stale reference", unhelped: false },
  ambiguous_reference: { label: "Ambiguous reference", unhelped: false },
  unknown_reference: { label: "Unknown or foreign reference", unhelped: false },
  invalid_quantity: { label: "Invalid quantity", unhelped: false },
  invalid_input: { label: "Invalid input", unhelped: false },
  out_of_stock: { label: "Out of stock", unhelped: false },
  limit_reached: { label: "Limit reached", unhelped: false },
  not_allowed: { label: "Not allowed", unhelped: false },
  wrong_digest: { label: "Wrong digest", unhelped: false },
  action_expired: { label: "Confirmation expired", unhelped: false },
  action_invalidated: { label: "A confirmed fact changed", unhelped: false },
  switched_off: { label: "Switched off", unhelped: false },
  paused: { label: "With staff", unhelped: false },
} as const satisfies Record<string, { label: string; unhelped: boolean }>;

export type Failure = keyof typeof FAILURES;
export const failureSchema = z.enum(Object.keys(FAILURES) as [Failure, ...Failure[]]);
