import { z } from "zod";

/** How a session ended, or that it has not. */
export const SESSION_OUTCOMES = {
  ordered: "Ordered",
  resolved: "Resolved",
  handed_off: "Handed off",
  abandoned: "Abandoned",
  failed: "Failed",
  in_progress: "Still going",
};
export type SessionOutcome = keyof typeof SESSION_OUTCOMES;

/** The rule: a session has the outcome of the first of these that is true of it. */
export const OUTCOME_REASONS = {
  placed: { outcome: "ordered", label: "Placed an order in the chat" },
  placed_at_store: { outcome: "ordered", label: "Ordered at the store's checkout" },
  with_staff: { outcome: "handed_off", label: "Went to staff" },
  request_filed: { outcome: "handed_off", label: "Filed a request for staff" },
  rated_unhelpful: { outcome: "failed", label: "Rated an answer as not helpful" },
  last_failed: { outcome: "failed", label: "Did not get the last thing asked for" },
  left_cart: { outcome: "abandoned", label: "Filled a cart and did not order" },
  left_unfinished: { outcome: "abandoned", label: "Began something and did not finish it" },
  asked_nothing: { outcome: "abandoned", label: "Asked for nothing" },
  left_browsing: { outcome: "abandoned", label: "Looked at products and left" },
  confirmed_helpful: { outcome: "resolved", label: "Got an answer, and gave thanks or rated it helpful" },
  answered: { outcome: "resolved", label: "Got the last thing asked for" },
} as const satisfies Record<string, { outcome: SessionOutcome; label: string }>;
export type OutcomeReason = keyof typeof OUTCOME_REASONS;

export const sessionOutcomeSchema = z.object({
  outcome: z.enum(Object.keys(SESSION_OUTCOMES) as [SessionOutcome, ...SessionOutcome[]]),
  /** While it is still going: why it would end as it would if the buyer said no more. */
  reason: z.enum(Object.keys(OUTCOME_REASONS) as [OutcomeReason, ...OutcomeReason[]]),
  /** By the position of the input that was answered. */
  ratings: z.array(z.object({ position: z.int(), helpful: z.boolean() })),
});
export type OutcomeOfSession = z.infer<typeof sessionOutcomeSchema>;
