import { inEnglish } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { kindOfOption } from "@/lib/core/product-words";
import { truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { isUnshipped, type OrderView } from "@/lib/core/vocabulary/order-view";
import { set } from "@/lib/core/vocabulary/patches";
import { RETURN_REASON_LABELS, type Swap } from "@/lib/core/vocabulary/returns";
import { prepareAction } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import {
  type ActionFlowOf,
  type CallTool,
  type CommandFlow,
  type SignalFlow,
  type Step,
  shownNow,
} from "@/lib/engine/flow";
import {
  askForVariant,
  askWhichItem,
  type GoodsLine,
  linesThatTake,
  pickLines,
  reasonInMind,
} from "@/lib/features/order-goods";
import {
  aboutAnOrder,
  leaveToStaff,
  type NumberedTask,
  type TaskGoal,
  taskAt,
  taskEnded,
  taskInHand,
  taskProposed,
  taskSettled,
} from "@/lib/features/tracking";
import { t } from "./messages";
import { exchangeRequested, exchangeUpdate, nothingToExchange, oneVariantAtATime } from "./replies";

const EXCHANGING: TaskGoal = { kind: "exchange", label: () => t("goal.exchange") };

type Task = NumberedTask<CommandOf<"exchange_item">>;
type Asked = NonNullable<Task["asked"]>[number];
type Turn = { order: Fact<OrderView>; scene: Scene; call: CallTool; task: Task; again(...asked: Asked[]): Task };

function isOpen({ exchangeable }: GoodsLine): boolean {
  return exchangeable > 0;
}

/** What one line is exchanged for, or the step that asks. */
async function swapOf(asked: Asked, line: GoodsLine, { call, task, again }: Turn): Promise<Swap | Step> {
  const { lineId, variantId, exchangeable } = line;
  const quantity = Math.max(1, Math.min(Math.trunc(asked.quantity ?? exchangeable), exchangeable));
  if (asked.same || !variantId) return { lineId, quantity };
  const { hints, options = [] } = asked;
  const read = await call("choose_other_variant", { variantId, options, hints });
  if (!read.value) return { lineId, quantity };
  const { outcome, product } = read.value;
  if (outcome === "chosen" && read.value.variantId !== variantId)
    return { lineId, quantity, variantId: read.value.variantId };

  const exactly = { lineId, quantity: asked.quantity };
  const varied = product.options.filter(({ values }) => values.length > 1);
  const [only, another] =
    task.reasonKind === "misfit" && varied.some(({ name }) => kindOfOption(name) === "size")
      ? varied.filter(({ name }) => kindOfOption(name) === "size")
      : varied;
  if (outcome === "chosen" && options.length === 0 && only && !another)
    return { next: [again({ ...exactly, options: [`other ${only.name}`] })] };
  const kept = outcome === "ask" ? options : [];
  const besides = [
    { label: t("button.sameAgain"), command: again({ ...exactly, same: true }) },
    {
      label: t("button.refundInstead"),
      command: { type: "request_refund" as const, orderNumber: task.orderNumber, lines: [{ lineId, quantity }] },
    },
  ];
  const step = askForVariant(
    within(read, read.value),
    (more) => again({ ...exactly, options: [...kept, ...more].slice(-6) }),
    besides,
  );
  return { ...step, goals: taskAt(EXCHANGING, "option", again({ ...exactly, options: kept })) };
}

async function workOut(asked: Asked, turn: Turn): Promise<Swap | Step> {
  const { order, scene, call, task, again } = turn;
  const { lines, picked, ambiguity } = await pickLines(
    order.value,
    { ...asked, quantity: undefined, items: [asked] },
    scene,
    call,
    isOpen,
  );
  if (!lines.some(isOpen))
    return taskEnded(EXCHANGING, task, "abandon", scene, {
      say: [nothingToExchange({ order })],
      failure: "not_allowed",
    });
  const { words: _, kept: __, mentioned: ___, all: ____, ...wanted } = asked;
  const [first, second] = picked;
  if (first && second && !ambiguity)
    return {
      next: [again(...picked.map(({ line, item }) => ({ ...wanted, lineId: line.lineId, quantity: item.quantity })))],
    };
  if (first && !ambiguity) return swapOf({ ...asked, quantity: first.item.quantity }, first.line, turn);
  const among = ambiguity?.among ?? [];
  const inHand = ambiguity?.item
    ? []
    : among.filter(({ lineId }) => lineId === task.swaps?.at(-1)?.lineId && (asked.options?.[0] || asked.same));
  const [only, other] =
    inHand[0] || ambiguity?.isUnknown || !asked.options?.[0] ? inHand : await linesThatTake(among, asked, call);
  if (only && !other) return swapOf(asked, only, turn);
  // Beside an item that was found, "the frame" is a part of that.
  if (ambiguity?.isUnknown && asked.mayBePart && (task.swaps?.[0] || again().asked?.[0])) return { next: [again()] };
  const step = askWhichItem(ambiguity ?? { among }, {
    order,
    again: (lineId) => again({ ...wanted, lineId }),
    fill: { command: again(wanted), field: "item" },
  });
  return { ...step, goals: taskAt(EXCHANGING, "item", again(wanted)) };
}

async function propose(
  { swaps = [], ...task }: Task,
  order: Fact<OrderView>,
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const { orderNumber, about } = task;
  // Only the buyer's word makes it a fault, which final sale and the shop's rule go by.
  const reasonKind =
    task.reasonKind ??
    reasonInMind(scene, orderNumber, swaps) ??
    (swaps.some(({ variantId }) => variantId) ? "unwanted" : undefined);
  const reason = truncate(
    about || inEnglish(() => (reasonKind ? RETURN_REASON_LABELS[reasonKind] : t("reason.notGiven"))),
    LIMITS.refundReasonCharacters,
  );
  const proposed = await prepareAction(call, "request_exchange", {
    orderId: order.value.id,
    orderNumber,
    lines: swaps,
    reason,
    reasonKind,
  });
  if (!proposed.value.ok && proposed.value.code === "not_here")
    return leaveToStaff(EXCHANGING, task, order, scene, call);
  const hasOthers = order.value.lines.some(
    ({ id, refundableQuantity }) => refundableQuantity > 0 && !swaps.some(({ lineId }) => lineId === id),
  );
  const options = [
    ...(hasOthers && proposed.value.ok ? [choice(t("button.anotherItem"), { ...task, swaps, asked: [{}] })] : []),
    choice(t("button.pickAgain"), { ...task, swaps: [] }),
  ];
  return taskProposed(EXCHANGING, { ...task, swaps }, proposed, scene, options);
}

export const exchangeItem: CommandFlow<"exchange_item"> = aboutAnOrder(
  EXCHANGING,
  async ({ task: given, order }, scene, call) => {
    const { orderNumber, item: words, options = [] } = given;
    // Before it ships, another size or colour is a change to the order.
    if (isUnshipped(order.value)) {
      const asked = given.asked?.flatMap(({ same, kept: _, all: __, quantity: part, ...each }) =>
        same ? [] : { op: "change" as const, ...each, part },
      );
      return {
        goals: [{ op: "abandon", kind: EXCHANGING.kind }],
        next: [{ type: "edit_order", orderNumber, about: given.about, asked }],
      };
    }
    if (!(await call("can_exchange_here", { id: order.value.id })).value)
      return leaveToStaff(EXCHANGING, given, order, scene, call);

    const inHand = given.swaps ? undefined : taskInHand(EXCHANGING, given, scene);
    const swaps = given.swaps ?? inHand?.swaps ?? [];
    const reasonKind = given.reasonKind ?? inHand?.reasonKind;
    const task: Task = { type: "exchange_item", orderNumber, swaps, reasonKind, about: inHand?.about ?? given.about };
    const [first = swaps.length > 0 ? undefined : {}, ...rest] = given.asked ?? [];
    if (!first) return propose(task, order, scene, call);

    // A fresh request that names no item goes on with the one that was being asked about.
    const lineId = first.lineId ?? (first.words || first.mentioned?.[0] ? undefined : inHand?.asked?.[0]?.lineId);
    const asked: Asked = {
      ...first,
      lineId,
      ...(words && { words }),
      options: [...(first.options ?? []), ...options].slice(-6),
    };
    const again = (...each: Asked[]): Task => ({ ...task, asked: [...each, ...rest].slice(0, LIMITS.commandsPerTurn) });
    const worked = await workOut(asked, { order, scene, call, task, again });
    if (!("lineId" in worked)) return worked;
    // One message that asks twice about a line splits it. A later one corrects it.
    if (given.swaps?.some(({ lineId }) => lineId === worked.lineId) && asked.words && asked.quantity)
      return { say: [oneVariantAtATime()], next: [again()] };
    return { next: [{ ...again(), swaps: [...swaps.filter((swap) => swap.lineId !== worked.lineId), worked] }] };
  },
);

export const requestExchangeFlow: ActionFlowOf<"request_exchange"> = {
  goal: EXCHANGING.kind,
  again: ({ orderNumber, lines, reason, reasonKind }) => ({
    type: "exchange_item",
    orderNumber,
    swaps: lines,
    about: reason,
    reasonKind,
  }),
  dismissed: async () => taskSettled(EXCHANGING.kind, "abandon"),
  completed: async ({ outcome, repeated }) => ({
    ...taskSettled(EXCHANGING.kind, "complete", repeated),
    say: [exchangeRequested({ outcome })],
  }),
};

/** News that a later move has overtaken is left to that one's signal. */
export const exchangeMoved: SignalFlow<"exchange_moved"> = async ({ orderId, exchangeId, to }, scene, call) => {
  const read = await call("read_order_news", { id: orderId });
  const exchange = read.value?.exchanges?.find(({ id, status }) => id === exchangeId && status === to);
  if (!read.value || !exchange) return {};
  return {
    say: [exchangeUpdate({ order: within(read, read.value), exchange: within(read, exchange) })],
    patches: [set("order", { number: read.value.number, ...shownNow(scene) })],
  };
};
