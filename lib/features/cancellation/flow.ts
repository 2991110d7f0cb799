import type { Scene } from "@/lib/core/vocabulary/decision";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import { prepareAction } from "@/lib/engine/confirmation";
import { within } from "@/lib/engine/fact";
import type { ActionFlowOf, CommandFlow } from "@/lib/engine/flow";
import {
  aboutAnOrder,
  type Option,
  type TaskGoal,
  taskEnded,
  taskProposed,
  taskSettled,
  tooLateTo,
} from "@/lib/features/tracking";
import { t } from "./messages";
import { cancelByRefund, cancelDone, orderAsItStands } from "./replies";

const CANCELLING: TaskGoal = { kind: "cancellation", label: () => t("goal.cancellingOrder"), takesWhole: true };

/** "Cancel my order" may mean the one that is not placed yet. */
function unplaced({ goals }: Scene): Option[] {
  return goals
    .filter(({ kind }) => kind === "checkout")
    .map(({ id }) => ({ label: t("button.unplacedOrder"), command: { type: "abandon", goalId: id } }));
}

export const cancelOrder: CommandFlow<"cancel_order"> = aboutAnOrder(
  CANCELLING,
  async ({ task, order }, scene, call) => {
    const { orderNumber } = task;
    if (!isUnshipped(order.value))
      return taskEnded(CANCELLING, task, "abandon", scene, {
        say: [tooLateTo({ order }, "cancel")],
        failure: "not_allowed",
      });
    const request = { orderId: order.value.id, orderNumber };
    const proposed = await prepareAction(call, "cancel_order", request);
    if (proposed.value.ok || proposed.value.code !== "order_paid")
      return taskProposed(CANCELLING, task, proposed, scene);
    return {
      say: [cancelByRefund({ order })],
      goals: [{ op: "abandon", kind: "cancellation" }],
      next: [{ type: "request_refund", orderNumber, reason: t("refund.reason"), reasonKind: "unwanted" }],
    };
  },
  unplaced,
);

export const cancelOrderFlow: ActionFlowOf<"cancel_order"> = {
  goal: "cancellation",
  again: ({ orderNumber }) => ({ type: "cancel_order", orderNumber }),
  dismissed: async () => taskSettled("cancellation", "abandon"),
  async completed({ outcome, repeated }, _, call) {
    const read = await call("read_order", { number: outcome.value.orderNumber });
    const card = read.value ? [orderAsItStands({ order: within(read, read.value) })] : [];
    return { ...taskSettled("cancellation", "complete", repeated), say: [cancelDone({ outcome }), ...card] };
  },
};
