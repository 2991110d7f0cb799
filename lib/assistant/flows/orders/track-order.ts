import type { CommandFlow } from "@/lib/assistant/flows/flow";
import { orderStatus } from "@/lib/assistant/replies/orders/tracking";
import { aboutAnOrder } from "./find-order";
import { taskEnded } from "./order-task";

export const trackOrder: CommandFlow<"track_order"> = aboutAnOrder(async ({ task, order }, scene, call) => {
  const link = await call("link_to_order", { id: order.value.id });
  return taskEnded(task, "complete", scene, { say: [orderStatus({ order, link })] });
});
