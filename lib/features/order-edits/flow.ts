import type { StockLine } from "@/lib/core/vocabulary/catalog";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { isUnshipped, type OrderView } from "@/lib/core/vocabulary/order-view";
import { prepareAction } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import { type ActionFlowOf, type CallTool, type CommandFlow, joinSteps, type Step } from "@/lib/engine/flow";
import {
  aboutAnOrder,
  leaveToStaff,
  type TaskGoal,
  taskAt,
  taskEnded,
  taskInHand,
  taskProposed,
  taskSettled,
  tooLateTo,
} from "@/lib/features/tracking";
import type { Change } from "./commands";
import { t } from "./messages";
import { editDone, lastItemGoes, whatToChange } from "./replies";
import { heldOf, type Task, workOut } from "./work-out";

const EDITING: TaskGoal = { kind: "order_edit", label: () => t("goal.editingOrder") };

/** The first change, with what was typed in answer to a question about it. */
function answered({ asked: [first] = [], item: words, options = [] }: Task): Change | undefined {
  if (first?.op === "remove")
    return words ? { ...first, items: first.items.map((item, at) => (at === 0 ? { ...item, words } : item)) } : first;
  const all = [...(first?.options ?? []), ...options].slice(-6);
  return first && { ...first, options: all, ...(words && first.op === "change" && { words }) };
}

/** Once it has arrived, another size or colour is an exchange. */
function tooLate(task: Task, order: Fact<OrderView>, scene: Scene): Step {
  const { orderNumber, about, asked = [] } = task;
  const swaps = asked.flatMap((change) =>
    change.op === "change" && (change.options?.[0] || change.hints) && change.more === undefined ? change : [],
  );
  if (order.value.status === "delivered" && swaps.length > 0 && swaps.length === asked.length)
    return {
      goals: [{ op: "abandon", kind: EDITING.kind }],
      next: [{ type: "exchange_item", orderNumber, about, asked: swaps }],
    };
  return taskEnded(EDITING, task, "abandon", scene, { say: [tooLateTo({ order }, "edit")], failure: "not_allowed" });
}

async function withMore(task: Task, more: StockLine[], order: OrderView, call: CallTool): Promise<StockLine[]> {
  const { lines } = (await call("link_order_lines", { id: order.id, names: [] })).value;
  let wanted = task.lines;
  for (const { variantId, quantity } of more) {
    const held = Math.max(0, heldOf(variantId, lines, wanted) + quantity);
    wanted = [...wanted.filter((each) => each.variantId !== variantId), { variantId, quantity: held }];
  }
  return wanted;
}

async function propose(task: Task, order: Fact<OrderView>, scene: Scene, call: CallTool): Promise<Step> {
  const { orderNumber, lines } = task;
  const { id: orderId, atStore } = order.value;
  const priced = atStore ? await call("price_edit_at_store", { id: orderId, lines }) : null;
  if (priced?.value.ok && !priced.value.value) return leaveToStaff(EDITING, task, order, scene, call);
  const amounts = priced?.value.ok ? priced.value.value : null;
  const proposed =
    priced?.value.ok === false
      ? within(priced, priced.value)
      : await prepareAction(call, "edit_order", { orderId, orderNumber, lines, ...(amounts && { amounts }) });
  if (proposed.value.ok || proposed.value.code !== "nothing_left") {
    const afresh = choice(t("button.startAgain"), { type: "edit_order", orderNumber, lines: [] });
    return taskProposed(EDITING, task, proposed, scene, [afresh]);
  }
  return {
    say: [lastItemGoes({ order })],
    goals: [{ op: "abandon", kind: EDITING.kind }],
    next: [{ type: "cancel_order", orderNumber }],
  };
}

const editPlacedOrder: CommandFlow<"edit_order"> = aboutAnOrder(
  EDITING,
  async ({ task: given, order }, scene, call) => {
    const { orderNumber, about } = given;
    const task: Task = {
      ...given,
      orCart: undefined,
      lines: given.lines ?? taskInHand(EDITING, given, scene)?.lines ?? [],
    };
    if (!isUnshipped(order.value)) return tooLate(task, order, scene);
    const obstacle = await call("check_edit", { id: order.value.id });
    if (obstacle.value?.code === "not_here") return leaveToStaff(EDITING, task, order, scene, call);
    if (obstacle.value) return taskProposed(EDITING, task, within(obstacle, obstacle.value), scene);

    const [change, rest] = [answered(task), task.asked?.slice(1) ?? []];
    const settled: Task = { type: "edit_order", orderNumber, lines: task.lines };
    if (!change && task.lines.length > 0)
      return propose(order.value.atStore ? { ...settled, about } : settled, order, scene, call);
    if (!change) {
      const options = order.value.lines
        .slice(0, 8)
        .map(({ id: lineId, title }) => choice(title, { ...settled, asked: [{ op: "change", lineId }] }));
      return { say: [whatToChange({ order }, options)], goals: taskAt(EDITING, "what", settled) };
    }
    const again = (each: Change): Task => ({ ...settled, about, asked: [each, ...rest] });
    const worked = await workOut(change, { order, scene, call, again, settled: task.lines });
    if (!Array.isArray(worked)) return joinSteps(worked, { goals: taskAt(EDITING, "choosing", again(change)) });
    return { next: [{ ...settled, about, asked: rest, lines: await withMore(task, worked, order.value, call) }] };
  },
);

/** "Add it to my order" is about the cart, unless that is empty and there is an order to mean. */
export const editOrder: CommandFlow<"edit_order"> = async (command, scene, call, assistant) => {
  const orCart = command.orCart?.flatMap((each): Command | [] => assistant.parse(each) ?? []) ?? [];
  const hasCart = orCart.length > 0 && (await call("list_cart_lines", null)).value.length > 0;
  const onlyAdds = orCart.length > 0 && orCart.every(({ type }) => type === "add_to_cart");
  if (hasCart || (onlyAdds && !(await call("has_open_order", null)).value)) return { next: orCart };
  return editPlacedOrder({ ...command, orCart: undefined }, scene, call, assistant);
};

export const editOrderFlow: ActionFlowOf<"edit_order"> = {
  goal: EDITING.kind,
  again: ({ orderNumber, lines }) => ({ type: "edit_order", orderNumber, lines }),
  dismissed: async () => taskSettled(EDITING.kind, "abandon"),
  async completed({ outcome, repeated }, _, call) {
    const read = await call("read_order", { number: outcome.value.orderNumber });
    const say = read.value ? [editDone({ order: within(read, read.value) }, "buyer")] : [];
    return { ...taskSettled(EDITING.kind, "complete", repeated), say };
  },
};
