import type { SupportGrants } from "@/lib/assistant/tools/support/grants";
import { readOpenGoals } from "@/lib/assistant/turn/memory";
import type { ResumePoint } from "@/lib/core/vocabulary/cases";
import { resumable } from "@/lib/core/vocabulary/goals";
import { rememberContact } from "@/lib/identity/buyers";
import type { Ctx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";
import { rateCase } from "@/lib/support/resolve";
import type { TurnFacts } from "./turn-facts";

export async function readResumePoint(ctx: Ctx, conversationId: string): Promise<ResumePoint | undefined> {
  const [goal] = resumable(await readOpenGoals(ctx, conversationId));
  return goal && { goalId: goal.id, label: goal.label, step: goal.checkpoint.step };
}

export function supportGrants({ tx, actor: { conversationId, buyerId }, input }: TurnFacts): SupportGrants {
  return {
    async openCase(escalation) {
      const resumePoint = await readResumePoint(tx, conversationId);
      return openCase(tx, { ...escalation, conversationId, resumePoint, turn: input.position });
    },
    rate: (caseId, rating) => rateCase(tx, conversationId, caseId, rating),
    rememberEmail: (email) => rememberContact(tx, buyerId, { email }),
  };
}
