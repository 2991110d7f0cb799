import { inEnglish } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { isUnshipped, type OrderView } from "@/lib/core/vocabulary/order-view";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { set } from "@/lib/core/vocabulary/patches";
import { RETURN_REASON_LABELS } from "@/lib/core/vocabulary/returns";
import { prepareAction } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import type { ActionFlowOf, CallTool, CommandFlow, Step } from "@/lib/engine/flow";
import { askWhichItem, matterInMind, pickLines, reasonInMind } from "@/lib/features/order-goods";
import {
  aboutAnOrder,
  asChoices,
  type NumberedTask,
  type Option,
  type TaskGoal,
  taskAt,
  taskEnded,
  taskInHand,
  taskProposed,
  taskSettled,
} from "@/lib/features/tracking";
import { t } from "./messages";
import { askForReason, howMany, howReturnsStand, notRefundable, refundRequested } from "./replies";

const REFUNDING: TaskGoal = { kind: "refund", label: () => t("goal.refundRequest") };

type Task = NumberedTask<CommandOf<"request_refund">>;
type Line = OrderView["lines"][number];

const OFFERED_COUNTS = 5;
const BEFORE_SHIPPING = { changedMind: "unwanted", mistake: "unwanted", tooSlow: "late" } as const;
const AFTER_SHIPPING = {
  damaged: "faulty",
  wrongItem: "wrong",
  badFit: "misfit",
  neverArrived: "late",
  changedMind: "unwanted",
} as const;

function ask(step: "quantity" | "reason", task: Task, options: Option[]): Step {
  const fill = { command: task, field: step, expects: step === "quantity" ? "number" : "text" } as const;
  return {
    patches: [set("question", { topic: `refund_${step}`, options, fill })],
    goals: taskAt(REFUNDING, step, task),
  };
}

function withUnits(lines: LineUnits[] = [], added: LineUnits[]): LineUnits[] {
  return [...lines.filter(({ lineId }) => !added.some((each) => each.lineId === lineId)), ...added];
}

type Ambiguity = Parameters<typeof askWhichItem>[0];

function askWhich(ambiguity: Ambiguity, task: Task, order: Fact<OrderView>): Step {
  const waiting = { ...task, pickItem: true };
  const { quantity } = ambiguity.item ?? {};
  const besides = task.lines ? [] : [{ label: t("button.everything"), command: { ...task, pickItem: false } }];
  const again = (lineId: string): Task => ({ ...task, pickItem: undefined, lineId, quantity });
  return {
    ...askWhichItem(ambiguity, { order, again, fill: { command: waiting, field: "about" }, besides }),
    goals: taskAt(REFUNDING, "item", waiting),
  };
}

/** Typed words add to the request in hand, so that nothing settled is asked again. */
async function readWords(
  { about, goods: read, ...given }: Task,
  order: OrderView,
  scene: Scene,
  call: CallTool,
): Promise<{ task: Task; ambiguity?: Ambiguity }> {
  if (about === undefined) return { task: given };
  const goods = read ?? (await call("read_goods", { text: about })).value;
  const inHand = taskInHand(REFUNDING, given, scene);
  const earlier = { ...inHand, ...given, reason: given.reason ?? inHand?.reason };
  const reasonKind = goods.reasonKind ?? earlier.reasonKind;
  const task = { ...earlier, reason: goods.reasonKind ? about : earlier.reason, reasonKind };
  const namesNothing =
    goods.items.length + (goods.kept?.length ?? 0) + (goods.mentioned?.length ?? 0) === 0 &&
    !goods.all &&
    !goods.quantity;
  // What never came, and what has not left, is all of it. So were the words of a released button that named nothing.
  const isWhole = (!goods.some && (reasonKind === "late" || isUnshipped(order))) || (!read && !task.pickItem);
  if (namesNothing && !task.pickItem && (inHand || (isWhole && !matterInMind(scene, order.number)))) return { task };

  const isAnswer = !read && task.pickItem && goods.items.length === 0 && !goods.all;
  const asked = isAnswer ? { ...goods, items: [{ words: truncate(about, 200) }] } : goods;
  const { lines, picked, ambiguity } = await pickLines(order, asked, scene, call, ({ unclaimed }) => unclaimed > 0);
  const units = picked.map(({ line: { lineId, unclaimed }, item }) => ({
    lineId,
    quantity: Math.max(1, Math.min(Math.trunc(item.quantity ?? unclaimed), unclaimed)),
  }));
  const all = withUnits(task.pickItem ? task.lines : [], units);
  const isAll =
    goods.all &&
    lines.every(({ lineId, unclaimed }) => unclaimed === (all.find((each) => each.lineId === lineId)?.quantity ?? 0));
  return {
    task: { ...task, lines: all.length > 0 && !isAll ? all : undefined, pickItem: false, lineId: undefined },
    ambiguity,
  };
}

function askHowMany(task: Task, order: Fact<OrderView>, line: Line): Step {
  const counts = Array.from({ length: Math.min(line.refundableQuantity, OFFERED_COUNTS) }, (_, index) => index + 1);
  const options = counts.map((quantity) => ({ label: String(quantity), command: { ...task, quantity } }));
  return {
    ...ask("quantity", { ...task, quantity: undefined }, options),
    say: [howMany({ line: within(order, line) }, asChoices(options))],
    ...(task.quantity !== undefined && { failure: "invalid_quantity" }),
  };
}

/** What can be changed from the summary. */
function otherPicks(task: Task, refundable: Line[], unpicked: Line[]): Option[] {
  const pick = { ...task, pickItem: true };
  if (refundable.length === 1 && refundable[0]?.refundableQuantity === 1) return [];
  if (!task.lines) return [{ label: t("button.onlySomeItems"), command: pick }];
  return [
    ...(unpicked.length > 0 ? [{ label: t("button.addAnotherItem"), command: pick }] : []),
    { label: t("button.pickAgain"), command: { ...pick, lines: undefined } },
    { label: t("button.refundEverything"), command: { ...task, lines: undefined } },
  ];
}

const refundOrder: CommandFlow<"request_refund"> = aboutAnOrder(
  REFUNDING,
  async ({ task: given, order }, scene, call) => {
    const terms = await call("check_refund", { id: order.value.id });
    if (terms.value) {
      const say = [notRefundable({ order, refusal: within(terms, terms.value) })];
      return taskEnded(REFUNDING, given, "abandon", scene, { say, failure: "not_allowed" });
    }
    const refundable = order.value.lines.filter(({ refundableQuantity }) => refundableQuantity > 0);
    const { task, ambiguity } = await readWords(given, order.value, scene, call);
    const { lineId, quantity: count, pickItem, ...settled } = task;
    if (ambiguity) return askWhich(ambiguity, settled, order);
    const unpicked = refundable.filter(({ id }) => !settled.lines?.some((each) => each.lineId === id));

    const line = refundable.find(({ id }) => id === lineId) ?? (pickItem && unpicked.length === 1 && unpicked[0]);
    if (line) {
      const quantity = count ?? (line.refundableQuantity === 1 ? 1 : 0);
      if (!Number.isInteger(quantity) || quantity < 1 || quantity > line.refundableQuantity)
        return askHowMany({ ...settled, lineId: line.id, quantity: count }, order, line);
      return { next: [{ ...settled, lines: withUnits(settled.lines, [{ lineId: line.id, quantity }]) }] };
    }
    if (pickItem && unpicked.length > 0)
      return askWhich({ among: unpicked.map(({ id, title }) => ({ lineId: id, title })) }, settled, order);

    const told =
      settled.reasonKind ??
      reasonInMind(scene, order.value.number, settled.lines ?? refundable.map(({ id }) => ({ lineId: id })));
    const { orderNumber, lines, reason = told && inEnglish(() => RETURN_REASON_LABELS[told]) } = settled;
    if (!reason) {
      const reasons = isUnshipped(order.value) ? BEFORE_SHIPPING : AFTER_SHIPPING;
      // A reason is free text that staff read, so a tap stands for typing these words in English.
      const options = Object.entries(reasons).map(([key, reasonKind]) => {
        const say = (): string => t(`reason.${key as keyof typeof reasons}`);
        return { label: say(), command: { ...settled, reason: inEnglish(say), reasonKind } };
      });
      return { ...ask("reason", settled, options), say: [askForReason(asChoices(options))] };
    }
    const reasonKind = told ?? (await call("read_goods", { text: reason })).value.reasonKind;
    const request = { orderId: order.value.id, orderNumber, lines, reason, reasonKind };
    const proposed = await prepareAction(call, "request_refund", request);
    return taskProposed(REFUNDING, settled, proposed, scene, asChoices(otherPicks(settled, refundable, unpicked)));
  },
);

/** Each button and question carries the words along, so they are cut short first. The thread keeps them whole. */
export const requestRefund: CommandFlow<"request_refund"> = ({ about, reason, ...task }, ...rest) => {
  const cut = (words?: string): string | undefined => words && truncate(words.trim(), LIMITS.refundReasonCharacters);
  return refundOrder({ ...task, about: cut(about), reason: cut(reason) }, ...rest);
};

export const requestRefundFlow: ActionFlowOf<"request_refund"> = {
  goal: "refund",
  again: ({ orderNumber, lines, reason, reasonKind }) => ({
    type: "request_refund",
    orderNumber,
    lines,
    reason,
    reasonKind,
  }),
  dismissed: async () => taskSettled("refund", "abandon"),
  completed: async ({ outcome, repeated }) => ({
    ...taskSettled("refund", "complete", repeated),
    say: [refundRequested({ outcome })],
  }),
};

const ASKING: TaskGoal = { kind: "refund_status", label: () => t("goal.refundStatus") };

export const refundStatus: CommandFlow<"refund_status"> = aboutAnOrder(ASKING, async ({ task, order }, scene) =>
  taskEnded(ASKING, task, "complete", scene, { say: [howReturnsStand({ order })] }),
);
