import type { Scene } from "@/lib/core/vocabulary/decision";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { Fact } from "@/lib/engine/fact";
import type { CallTool, Step } from "@/lib/engine/flow";
import { escalate } from "@/lib/features/handoff";
import { type NumberedTask, type TaskGoal, taskEnded } from "./order-task";
import { passedToStaff } from "./replies/order-task";

/** For a change that the order's store cannot make. The case pauses the order, so that it does not ship meanwhile. */
export async function leaveToStaff(
  taskGoal: TaskGoal,
  task: NumberedTask & { about?: string },
  order: Fact<OrderView>,
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const { id, number } = order.value;
  const title = `Order ${number}: the buyer wants its items changed or exchanged`;
  const escalation = {
    rule: "order_change",
    tag: "order-change",
    title,
    details: task.about,
    subject: { type: "order", id },
  } as const;
  return taskEnded(
    taskGoal,
    task,
    "complete",
    scene,
    await escalate(escalation, ({ handoff }) => passedToStaff({ handoff, order }), call),
  );
}
