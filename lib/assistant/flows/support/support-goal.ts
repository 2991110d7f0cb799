import type { GoalChange } from "@/lib/core/vocabulary/goals";

const goal = { op: "pursue", kind: "support", label: "talking to our team" } as const;

export const WITH_STAFF: GoalChange = { ...goal, checkpoint: { step: "with_staff", resume: { type: "help" } } };

export const ON_HOLD: GoalChange = {
  ...goal,
  checkpoint: { step: "on_hold", resume: { type: "help" } },
  blockers: [{ code: "hold", detail: "Waiting for an administrator to release the hold" }],
};
