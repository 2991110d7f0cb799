import type { ActionFlows, CommandFlow } from "@/lib/assistant/flows/flow";
import { end } from "@/lib/assistant/flows/shopping/constraints";
import { dropped, freshStart } from "@/lib/assistant/replies/conversation/repair";
import { asYouWish } from "@/lib/assistant/replies/conversation/small-talk";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { resumable } from "@/lib/core/vocabulary/goals";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";

function forgetShopping({ state, position }: Scene): Patch[] {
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

/** Drops the latest goal and withdraws what it proposed. The cart stays, and so does any goal that it interrupted. */
export function abandon(actionFlows: ActionFlows): CommandFlow<"abandon"> {
  return async ({ goalId }, scene, call) => {
    const goal = resumable(scene.goals).find(({ id }) => goalId === undefined || id === goalId);
    const kinds = scene.pending.map(({ kind }) => kind).filter((kind) => !goal || actionFlows[kind].goal === goal.kind);
    if (kinds.length > 0) await call("withdraw_actions", { kinds });
    if (!goal) return { say: [asYouWish()] };
    // Giving up on one product leaves the list that it came from.
    const forgotten = goal.checkpoint.step === "choosing" ? [clear("selected")] : forgetShopping(scene);
    return {
      say: [dropped()],
      goals: [{ op: "abandon", kind: goal.kind, key: goal.key }],
      patches: goal.kind === "shopping" ? forgotten : [],
    };
  };
}

export const startOver: CommandFlow<"start_over"> = async (_, scene, call) => {
  if (scene.pending.length > 0) await call("withdraw_actions", {});
  return {
    say: [freshStart({ lines: await call("list_cart_lines", null) })],
    goals: resumable(scene.goals).map(({ kind, key }) => ({ op: "abandon", kind, key })),
    patches: [...forgetShopping(scene), clear("checkout"), clear("order")],
  };
};
