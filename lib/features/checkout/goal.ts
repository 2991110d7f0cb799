import type { Scene } from "@/lib/core/vocabulary/decision";
import type { Blocker, GoalChange } from "@/lib/core/vocabulary/goals";
import { t } from "./messages";

export function checkoutAt(step: string, blocker?: Blocker): GoalChange[] {
  const checkpoint = { step, resume: { type: "checkout" } } as const;
  return [
    { op: "pursue", kind: "checkout", label: () => t("goal.checkout"), checkpoint, blockers: blocker && [blocker] },
  ];
}

export function isCheckingOut({ goals }: Scene): boolean {
  return goals.some(({ kind }) => kind === "checkout");
}
