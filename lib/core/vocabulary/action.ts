import { z } from "zod";
import type { Instant } from "@/lib/core/json";
import type { OrderActions } from "./actions/orders";
import type { SellerActions } from "./actions/sellers";
import type { Change, Summary } from "./surfaces";

/** For each kind: what is asked for, and what executing it gives. */
type Actions = OrderActions & SellerActions;

export type ActionKindName = keyof Actions;
export type RequestOf<Kind extends ActionKindName> = Actions[Kind]["request"];
export type OutcomeOf<Kind extends ActionKindName> = Actions[Kind]["outcome"];

export const actionStatusSchema = z.enum(["pending", "executing", "completed", "cancelled", "expired", "invalidated"]);
export type ActionStatus = z.infer<typeof actionStatusSchema>;

/** A pending action as the buyer is shown it. */
export type Proposal = { actionId: string; digest: string; kind: ActionKindName; summary: Summary; expiresAt: Instant };

/** What came of a confirmation or a dismissal. */
export type ActionVerdict<Kind extends ActionKindName = ActionKindName> =
  | { verdict: "unknown" }
  | ({ actionId: string; kind: Kind; request: RequestOf<Kind> } & (
      | { verdict: "completed"; outcome: OutcomeOf<Kind>; repeated: boolean }
      | { verdict: "invalidated"; changes: Change[]; reason: string | null }
      | { verdict: "wrong_digest" | "expired" | "cancelled" | "paused" | "switched_off" }
    ));

/** An action that was open when a turn began, and is not at its end. */
export type Lapse = { actionId: string; kind: ActionKindName; status: Exclude<ActionStatus, "pending" | "executing"> };
