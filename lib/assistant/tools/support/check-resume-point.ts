import { tool } from "@/lib/assistant/tools/tool";
import { readCart } from "@/lib/commerce/cart/queries";
import type { GoalKind } from "@/lib/core/vocabulary/goals";

type Standing = "stands" | "cart_changed" | "gone";

/** Whether what the buyer was doing is still there. Other kinds hold nothing that going on does not read afresh. */
export const checkResumePoint = tool(
  async ({ tx, actor }, { kind }: { kind: GoalKind }): Promise<{ standing: Standing }> => {
    if (kind !== "checkout") return { standing: "stands" };
    const { lines } = await readCart(tx, actor.buyerId);
    if (lines.length === 0) return { standing: "gone" };
    const changed = lines.some(
      ({ sellable, stock, quantity, unitMinor, seenUnitMinor }) =>
        !sellable || (stock !== null && stock < quantity) || unitMinor !== seenUnitMinor,
    );
    return { standing: changed ? "cart_changed" : "stands" };
  },
);
