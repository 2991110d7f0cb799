import { checkAddress } from "@/lib/core/addresses/check-address";
import { mergeAddress } from "@/lib/core/addresses/merge-address";
import { choice } from "@/lib/core/vocabulary/choices";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import { prepareAction } from "@/lib/engine/confirmation";
import { type ActionFlowOf, type CommandFlow, joinSteps, write } from "@/lib/engine/flow";
import { askForMissing, isCheckingOut } from "@/lib/features/checkout";
import {
  aboutAnOrder,
  orderInMind,
  type TaskGoal,
  taskAt,
  taskEnded,
  taskProposed,
  taskSettled,
  tooLateTo,
} from "@/lib/features/tracking";
import { t } from "./messages";
import { addressDone, askForNewAddress } from "./replies";

const READDRESSING: TaskGoal = { kind: "address_change", label: () => t("goal.addressChange") };

const changeOrderAddress: CommandFlow<"change_address"> = aboutAnOrder(
  READDRESSING,
  async ({ task, order }, scene, call) => {
    const { orderNumber } = task;
    if (!isUnshipped(order.value)) {
      const say = [tooLateTo({ order }, "readdress")];
      return taskEnded(READDRESSING, task, "abandon", scene, { say, failure: "not_allowed" });
    }
    const orderId = order.value.id;
    const current = (await call("read_order_address", { id: orderId })).value;
    if (!task.address) {
      const say = [askForNewAddress({ orderNumber, address: current.address ?? {}, errors: {} })];
      return { say, goals: taskAt(READDRESSING, "address", task) };
    }

    const address = { ...mergeAddress(current.address, task.address), email: current.email ?? "" };
    const writes = [write("remember_address", { address, namesBuyer: false })];
    const checked = checkAddress(address);
    if ("errors" in checked)
      return {
        say: [askForNewAddress({ orderNumber, address, ...checked })],
        writes,
        patches: [askForMissing(address)],
        goals: taskAt(READDRESSING, "address", { ...task, address }),
        failure: "invalid_input",
      };
    const proposed = await prepareAction(call, "change_address", { orderId, orderNumber, ...checked });
    const another = choice(t("button.useAnotherAddress"), { type: "change_address", orderNumber });
    return joinSteps({ writes }, taskProposed(READDRESSING, { ...task, ...checked }, proposed, scene, [another]));
  },
);

/** While checking out, "my address" is the checkout's unless an order has been named since. */
export const changeAddress: CommandFlow<"change_address"> = async (task, scene, call, assistant) => {
  const { orderNumber, email, code, choose, proven, address } = task;
  const aboutOrder = [orderNumber, email, code, choose, proven, orderInMind(scene)].some((each) => each !== undefined);
  if (aboutOrder || !isCheckingOut(scene) || scene.flags.atStore)
    return changeOrderAddress(task, scene, call, assistant);
  return { next: [address ? { type: "give_address", address } : { type: "edit_address" }] };
};

export const changeAddressFlow: ActionFlowOf<"change_address"> = {
  goal: "address_change",
  again: ({ orderNumber, address }) => ({ type: "change_address", orderNumber, address }),
  dismissed: async () => taskSettled("address_change", "abandon"),
  completed: async ({ outcome, repeated }) => ({
    ...taskSettled("address_change", "complete", repeated),
    say: [addressDone({ outcome })],
  }),
};
