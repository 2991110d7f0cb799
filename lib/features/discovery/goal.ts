import type { Scene } from "@/lib/core/vocabulary/decision";
import { type Blocker, type Checkpoint, type GoalChange, resumable } from "@/lib/core/vocabulary/goals";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";
import { end } from "./constraints";
import { t } from "./messages";

export function shopping(
  checkpoint: Checkpoint,
  label = (): string => t("goal.shopping"),
  blockers?: Blocker[],
): GoalChange {
  return { op: "pursue", kind: "shopping", label, checkpoint, blockers };
}

/** With nothing chosen or found yet, asking after a digression whether to go on would only nag. */
export const NOT_WORTH_OFFERING: GoalChange = { op: "offer", kind: "shopping" };

/** Whether a look at a product interrupts something, such as a checkout or the choice of another product's size. */
export function isInterrupting(scene: Scene, productId: string): boolean {
  const [goal] = resumable(scene.goals);
  if (!goal) return false;
  return (
    goal.kind !== "shopping" ||
    (goal.checkpoint.step === "choosing" && !goal.checkpoint.references?.includes(productId))
  );
}

export function forgetShopping({ state, position }: Scene): Patch[] {
  return [
    set(
      "constraints",
      end(state.constraints, () => true, "withdrawn", position),
    ),
    clear("search"),
    clear("selected"),
    clear("cartLine"),
  ];
}
