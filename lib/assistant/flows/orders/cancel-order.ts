import type { ActionFlow, CommandFlow } from "@/lib/assistant/flows/flow";
import { cancelByRefund, cancelDone, orderAsItStands, tooLateTo } from "@/lib/assistant/replies/orders/order-changes";
import { within } from "@/lib/assistant/tools/call";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import { aboutAnOrder } from "./find-order";
import { type Option, taskEnded, taskProposed, taskSettled } from "./order-task";

/** "Cancel my order" may mean the one that is not placed yet. */
function unplaced({ goals }: Scene): Option[] {
  return goals
    .filter(({ kind }) => kind === "checkout")
    .map(({ id }) => ({ label: "The one I'm checking out", command: { type: "abandon", goalId: id } }));
}

export const cancelOrder: CommandFlow<"cancel_order"> = aboutAnOrder(async ({ task, order }, scene, call) => {
  const { orderNumber } = task;
  if (!isUnshipped(order.value))
    return taskEnded(task, "abandon", scene, { say: [tooLateTo({ order }, "cancel it")], failure: "not_allowed" });
  const request = { orderId: order.value.id, orderNumber };
  const proposed = await call("propose_action", { kind: "cancel_order", request });
  if (proposed.value.ok || proposed.value.code !== "order_paid") return taskProposed(task, proposed, scene);
  return {
    say: [cancelByRefund({ order })],
    goals: [{ op: "abandon", kind: "cancellation" }],
    next: [{ type: "request_refund", orderNumber, reason: "I want to cancel the order" }],
  };
}, unplaced);

export const cancelOrderFlow: ActionFlow<"cancel_order"> = {
  goal: "cancellation",
  again: ({ orderNumber }) => ({ type: "cancel_order", orderNumber }),
  dismissed: async () => taskSettled("cancellation", "abandon"),
  async completed({ outcome, repeated }, _, call) {
    const read = await call("read_order", { number: outcome.value.orderNumber });
    const card = read.value ? [orderAsItStands({ order: within(read, read.value) })] : [];
    return { ...taskSettled("cancellation", "complete", repeated), say: [cancelDone({ outcome }), ...card] };
  },
};
