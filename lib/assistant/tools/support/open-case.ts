import { tool } from "@/lib/assistant/tools/tool";
import type { Availability } from "@/lib/core/vocabulary/cases";
import { readAvailability } from "@/lib/support/queries";
import type { Escalation } from "./grants";

export const openCase = tool(
  async (
    { tx, actor, grants },
    escalation: Escalation,
  ): Promise<{ caseId: string; opened: boolean; team: Availability }> => {
    const { caseId, opened } = await grants.support.openCase(escalation);
    return { caseId, opened, team: await readAvailability(tx, actor) };
  },
);
