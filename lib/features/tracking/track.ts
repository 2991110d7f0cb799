import { type CommandFlow, write } from "@/lib/engine/flow";
import { aboutAnOrder } from "./find-order";
import { t } from "./messages";
import { type TaskGoal, taskEnded } from "./order-task";
import { linkFollows, orderStatus } from "./replies/status";

const TRACKING: TaskGoal = { kind: "tracking", label: () => t("goal.trackingOrder") };

export const trackOrder: CommandFlow<"track_order"> = aboutAnOrder(TRACKING, async ({ task, order }, scene, call) => {
  const link = await call("link_to_order", { id: order.value.id });
  return taskEnded(TRACKING, task, "complete", scene, { say: [orderStatus({ order, link })] });
});

export const payRest: CommandFlow<"pay_rest"> = aboutAnOrder(TRACKING, async ({ task, order }, scene) =>
  order.value.needsNewPage
    ? taskEnded(TRACKING, task, "complete", scene, {
        say: [linkFollows()],
        writes: [write("reopen_payment", { orderId: order.value.id })],
      })
    : { next: [{ type: "track_order", orderNumber: task.orderNumber }] },
);
