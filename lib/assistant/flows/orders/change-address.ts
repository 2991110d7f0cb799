import type { ActionFlow, CommandFlow } from "@/lib/assistant/flows/flow";
import { addressDone, askForNewAddress, tooLateTo } from "@/lib/assistant/replies/orders/order-changes";
import { checkAddress } from "@/lib/core/addresses/check-address";
import { mergeAddress } from "@/lib/core/addresses/merge-address";
import { choice } from "@/lib/core/vocabulary/choices";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import { isCheckingOut } from "./checkout";
import { aboutAnOrder, orderInMind } from "./find-order";
import { askForMissing } from "./missing-detail";
import { taskAt, taskEnded, taskProposed, taskSettled } from "./order-task";

const changeOrderAddress: CommandFlow<"change_address"> = aboutAnOrder(async ({ task, order }, scene, call) => {
  const { orderNumber } = task;
  if (!isUnshipped(order.value)) {
    const say = [tooLateTo({ order }, "change its address")];
    return taskEnded(task, "abandon", scene, { say, failure: "not_allowed" });
  }
  const orderId = order.value.id;
  const current = (await call("read_order_address", { id: orderId })).value;
  if (!task.address) {
    const say = [askForNewAddress({ orderNumber, address: current.address ?? {}, errors: {} })];
    return { say, goals: taskAt("address", task) };
  }

  const address = { ...mergeAddress(current.address, task.address), email: current.email ?? "" };
  await call("remember_address", { address });
  const checked = checkAddress(address);
  if ("errors" in checked)
    return {
      say: [askForNewAddress({ orderNumber, address, ...checked })],
      patches: [askForMissing(checked.errors)],
      goals: taskAt("address", { ...task, address }),
      failure: "invalid_input",
    };
  const proposed = await call("propose_action", {
    kind: "change_address",
    request: { orderId, orderNumber, ...checked },
  });
  const another = choice("Use another address", { type: "change_address", orderNumber });
  return taskProposed({ ...task, ...checked }, proposed, scene, [another]);
});

/** While checking out, "my address" is the checkout's unless an order has been named since. */
export const changeAddress: CommandFlow<"change_address"> = async (task, scene, call) => {
  const { orderNumber, email, code, choose, address } = task;
  const aboutOrder = [orderNumber, email, code, choose, orderInMind(scene)].some((each) => each !== undefined);
  if (aboutOrder || !isCheckingOut(scene)) return changeOrderAddress(task, scene, call);
  return { next: [address ? { type: "give_address", address } : { type: "edit_address" }] };
};

export const changeAddressFlow: ActionFlow<"change_address"> = {
  goal: "address_change",
  again: ({ orderNumber, address }) => ({ type: "change_address", orderNumber, address }),
  dismissed: async () => taskSettled("address_change", "abandon"),
  completed: async ({ outcome, repeated }) => ({
    ...taskSettled("address_change", "complete", repeated),
    say: [addressDone({ outcome })],
  }),
};
