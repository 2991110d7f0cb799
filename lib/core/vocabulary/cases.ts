import { z } from "zod";
import type { HoldKind } from "./subjects";

export const caseStatusSchema = z.enum(["open", "snoozed", "resolved"]);
export type CaseStatus = z.infer<typeof caseStatusSchema>;

export const caseScopeSchema = z.enum(["parallel", "subject", "conversation"]);
export type CaseScope = z.infer<typeof caseScopeSchema>;

/** The least pressing first. */
export const PRIORITIES = ["low", "normal", "high", "urgent"] as const;
export const prioritySchema = z.enum(PRIORITIES);
export type Priority = z.infer<typeof prioritySchema>;

/** Derived, never stored, so that it cannot disagree with what is paused. */
export function scopeOf(hold: HoldKind | null, pausedSubjects: number): CaseScope {
  if (hold) return "conversation";
  return pausedSubjects > 0 ? "subject" : "parallel";
}

/** Where the buyer had got to when people came in. */
export const resumePointSchema = z.object({ goalId: z.string(), label: z.string(), step: z.string() });
export type ResumePoint = z.infer<typeof resumePointSchema>;

export const historyKindSchema = z.enum([
  "raised",
  "assigned",
  "unassigned",
  "hold_placed",
  "hold_released",
  "subject_paused",
  "subject_returned",
  "snoozed",
  "woken",
  "deadline_missed",
  "resolved",
  "reopened",
  "rated",
  "note",
]);
export type HistoryKind = z.infer<typeof historyKindSchema>;

export const HOLD_LABELS: Record<HoldKind, string> = {
  risk: "Risk hold",
  security: "Security hold",
  legal: "Legal hold",
  system: "System hold",
};

const RULE_LABELS = new Map([
  ["requested", "The buyer asked for a person"],
  ["risk", "A report of fraud, a takeover or a legal threat"],
  ["weak_risk", "Possibly fraud, a takeover or a legal threat"],
  ["repeated_failure", "Several unhelpful turns in a row"],
  ["turn_failed", "A message could not be answered"],
  ["wrong_codes", "Too many wrong email codes"],
  ["staff_only", "The assistant is switched off"],
  ["reconciler", "The records disagree"],
  ["effect_failed", "An outside service failed"],
  ["payment_disputed", "A payment is disputed"],
  ["payment_to_return", "A payment must be returned"],
  ["refund_failed", "A refund failed"],
  ["store_refused", "The store did not take a change"],
  ["store_privacy", "A customer asked the store for their data"],
  ["order_review", "An order waits to be accepted"],
  ["order_problem", "A problem with an order"],
  ["billing_problem", "A problem with a payment"],
  ["order_change", "A change that only staff can make"],
  ["account_help", "Help with an account"],
  ["site_problem", "A problem with the site"],
  ["complaint", "A complaint"],
  ["difference_unpaid", "What a change added has not been paid"],
  ["by_staff", "Opened by staff"],
]);

/** Rules are short codes that any folder may coin; one without wording here reads as its own words. */
export function ruleLabel(rule: string): string {
  return RULE_LABELS.get(rule) ?? rule.charAt(0).toUpperCase() + rule.slice(1).replaceAll("_", " ");
}

export function casePath(caseId: string): string {
  return `/console/inbox?case=${caseId}`;
}

/** How often an open inbox says which case it is showing. */
export const PRESENCE_BEAT_MS = 15_000;

/** A rating's words: the first is 1 and the last 5. */
export const RATING_LABELS = ["Bad", "Poor", "Okay", "Good", "Great"] as const;

/** What a buyer can expect of the team right now. */
export type Availability = {
  /** When the shop next opens. Null while it is open. */
  backAt: string | null;
  timeZone: string;
  /** Whether a reply will reach a buyer who has left: `ask` means that we have no email for them. */
  reach: "email" | "channel" | "ask";
};
