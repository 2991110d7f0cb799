import type { Result } from "@/lib/core/result";
import type { ActionKindName, ActionVerdict, Lapse, Proposal, RequestOf } from "@/lib/core/vocabulary/action";

export type ActionGrants = {
  propose<Name extends ActionKindName>(kind: Name, request: RequestOf<Name>): Promise<Result<Proposal>>;
  /** Takes no arguments: it acts on the confirmation or dismissal that the buyer sent, and on nothing else. */
  settle(): Promise<ActionVerdict>;
  /** The newest open action, shown afresh if its facts have changed. Null if there is none. */
  showOpen(): Promise<Result<Proposal> | null>;
  withdraw(kinds?: ActionKindName[]): Promise<string[]>;
  recheck(actionIds: string[]): Promise<Lapse[]>;
};
