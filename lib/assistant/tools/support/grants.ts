import type { Result } from "@/lib/core/result";
import type { Priority } from "@/lib/core/vocabulary/cases";
import type { HoldKind, Subject } from "@/lib/core/vocabulary/subjects";

/** `subject` must be one that a tool has found to be the actor's own. */
export type Escalation = { rule: string; title: string; subject?: Subject; hold?: HoldKind; priority?: Priority };

export type SupportGrants = {
  openCase(escalation: Escalation): Promise<{ caseId: string; opened: boolean }>;
  rate(caseId: string, rating: number): Promise<Result<null>>;
  rememberEmail(email: string): Promise<void>;
};
