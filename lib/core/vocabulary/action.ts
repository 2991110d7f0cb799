import { z } from "zod";
import type { Instant } from "@/lib/core/json";
import type { Change, Summary } from "./surfaces";

export const actionStatusSchema = z.enum([
  "pending",
  "executing",
  "submitted",
  "completed",
  "failed",
  "cancelled",
  "expired",
  "invalidated",
]);
export type ActionStatus = z.infer<typeof actionStatusSchema>;

/** A pending action as the buyer is shown it. */
export type Proposal = { actionId: string; digest: string; kind: string; summary: Summary; expiresAt: Instant };

/** What came of a confirmation or a dismissal. The shapes of `request` and `outcome` are its kind's. */
export type ActionVerdict =
  | { verdict: "unknown" }
  | ({ actionId: string; kind: string; request: object } & (
      | { verdict: "completed"; outcome: object; repeated: boolean }
      /** It was handed to a connected store, whatever has come of that since. */
      | { verdict: "submitted"; submittedAs: string; repeated: boolean }
      | { verdict: "invalidated"; changes: Change[]; reason: string | null }
      | { verdict: "wrong_digest" | "expired" | "cancelled" | "paused" | "switched_off" }
    ));

/** An action that was open when a turn began, and is not at its end. */
export type Lapse = { actionId: string; kind: string; status: Exclude<ActionStatus, "pending" | "executing"> };
