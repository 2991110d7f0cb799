import type { CommandFlow } from "@/lib/engine/flow";
import { aboutAnOrder, type Errand, taskEnded } from "@/lib/features/tracking";
import { t } from "./messages";
import { howReturnsStand } from "./replies";

const ASKING: Errand = { kind: "refund_status", label: () => t("goal.refundStatus") };

export const refundStatus: CommandFlow<"refund_status"> = aboutAnOrder(ASKING, async ({ task, order }, scene) =>
  taskEnded(ASKING, task, "complete", scene, { say: [howReturnsStand({ order })] }),
);
