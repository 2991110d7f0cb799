import { truncate } from "@/lib/core/text";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { set } from "@/lib/core/vocabulary/patches";
import { type Fact, within } from "@/lib/engine/fact";
import { type CallTool, type Flow, isFresh, joinSteps, type OutputOf, type Step, shownNow } from "@/lib/engine/flow";
import { matterInMind } from "@/lib/features/order-goods";
import { offerPostcode, showByPostcode } from "./by-postcode";
import { t } from "./messages";
import {
  asChoices,
  type NumberedTask,
  type Option,
  type OrderTask,
  type TaskGoal,
  taskAt,
  taskEnded,
} from "./order-task";
import { proveEmail, waitForEmail, withoutProof } from "./prove-email";
import {
  askForOrderEmail,
  noOrdersHere,
  notUnderThatEmail,
  orderNotOpen,
  storeAway,
  whichOrder,
} from "./replies/find-order";
import { lastKnown } from "./replies/status";

const EMAIL = /[^\s<>(),;:"]{1,64}@[^\s<>(),;:"]{0,188}[^\s<>(),;:".?!]/;
const ORDER_NUMBER = /[\w#-]{0,20}\d{3}[\w-]{0,30}/;

/** Asked for one of the two, people give the other as often, and either with words around it. */
function sorted<Task extends OrderTask>(task: Task): Task {
  const { orderNumber: typedNumber, email: typedEmail } = task;
  const email = `${typedEmail ?? ""} ${typedNumber ?? ""}`.match(EMAIL)?.[0];
  const numberIn = (typed?: string): string | undefined => typed?.replace(EMAIL, "").match(ORDER_NUMBER)?.[0];
  const instead = numberIn(typedEmail);
  const asTyped = typedNumber?.includes(" ") || typedNumber?.includes("@") ? numberIn(typedNumber) : typedNumber;
  const orderNumber = instead ?? (asTyped && truncate(asTyped, 60));
  return { ...task, orderNumber, email: email ?? (instead ? undefined : typedEmail && truncate(typedEmail, 254)) };
}

/** An email or a code on its own reads as tracking, though it may answer a question about cancelling. */
function answeredTask(task: OrderTask, { state: { question } }: Scene): OrderTask | null {
  const isProving = question?.topic === "order_email" || question?.topic === "order_code";
  if (task.type !== "track_order" || task.orderNumber || !isProving || !question.fill) return null;
  const { command, expects } = question.fill as { command: OrderTask; expects: string };
  if (command.type === "track_order" && !command.orderNumber) return null;
  if (task.code) return expects === "code" ? { ...command, code: task.code } : null;
  return task.email && (expects === "email" || expects === "code")
    ? { ...withoutProof(command), email: task.email }
    : null;
}

export function orderInMind(scene: Scene): string | undefined {
  const { order } = scene.state;
  return order && isFresh(order, scene) ? order.number : undefined;
}

function optionsFor(task: OrderTask, orders: Fact<OutputOf<"list_orders">>): Option[] {
  return orders.value.map(({ number, title, others }) => ({
    label: t("button.order", { number, title: truncate(title, 40), others }),
    command: { ...withoutProof(task), choose: undefined, orderNumber: number },
  }));
}

function askWhich(taskGoal: TaskGoal, task: OrderTask, orders: Fact<OutputOf<"list_orders">>, besides: Option[]): Step {
  const command = { ...withoutProof(task), orderNumber: undefined, choose: true };
  const options = [
    ...besides,
    ...optionsFor(task, orders),
    { label: t("button.unlistedOrder"), command: { ...command, email: "" } },
  ];
  const fill = { command, field: "orderNumber", expects: "order_number" } as const;
  return {
    say: [whichOrder({ orders }, asChoices(options))],
    patches: [set("question", { topic: "which_order", options, fill })],
    goals: taskAt(taskGoal, "which_order", command),
  };
}

type Work<Task extends OrderTask> = Flow<{ task: NumberedTask<Task>; order: Fact<OrderView> }>;

/**
 * Makes a flow that finds the order a task means, checks that it is the buyer's, and only then does `work`.
 * `besides` is what else "my order" may mean at this point.
 */
export function aboutAnOrder<Task extends OrderTask>(
  taskGoal: TaskGoal,
  work: Work<Task>,
  besides: (scene: Scene) => Option[] = () => [],
): Flow<Task> {
  async function withoutNumber(task: Task, proven: boolean, scene: Scene, call: CallTool): Promise<Step> {
    const orders = await call("list_orders", null);
    const others = proven ? [] : besides(scene);
    const [only, ...rest] = [...others, ...optionsFor(task, orders)];
    if (!only) return { ...waitForEmail(taskGoal, task), say: [noOrdersHere({ orders })] };
    if (rest.length === 0 && (proven || !task.choose)) return { next: [only.command] };
    const failure = scene.state.order ? "stale_reference" : "ambiguous_reference";
    return { ...askWhich(taskGoal, task, orders, others), ...(!proven && !task.choose && { failure }) };
  }

  return async (typed, scene, call, assistant) => {
    const answered = answeredTask(typed, scene);
    if (answered) return { next: [answered] };
    const postalCode = "postalCode" in typed ? typed.postalCode : undefined;
    const task = sorted(postalCode === undefined ? typed : { ...typed, postalCode: undefined });
    if (task.email === "") return { ...waitForEmail(taskGoal, task), say: [askForOrderEmail()] };
    const { proven = false } = task;
    const proving = Boolean(task.email || task.codeSent) || task.code !== undefined;
    const isOpen = !task.orderNumber && !proving && !task.choose;
    const wanted = task.orderNumber || (isOpen && !proven && !task.holding?.[0] ? orderInMind(scene) : undefined);
    const live = scene.flags.atStore && (await call("read_from_store", { number: wanted }));
    const away = live && !live.value.ok ? within(live, live.value) : null;
    const holders =
      isOpen && task.holding?.[0]
        ? (await call("find_orders_holding", { names: task.holding })).value.map(({ number }) => number)
        : [];
    // "Cancel my boots order" is not about an order with no boots in it, even if there is no other.
    if (taskGoal.takesWhole && isOpen && task.holding?.[0] && holders.length === 0) {
      const orders = await call("list_orders", null);
      const open = { ...task, holding: undefined };
      if (orders.value[0]) return { ...askWhich(taskGoal, open, orders, besides(scene)), failure: "unknown_reference" };
    }
    const inMind = isOpen && !proven ? orderInMind(scene) : undefined;
    const held = holders.length === 1 ? holders[0] : holders.find((each) => each === inMind);
    const number = task.orderNumber || (holders.length > 0 ? held : inMind);
    const read = number ? await call("read_order", { number }) : null;
    if (away && read?.value?.atStore)
      return taskEnded(taskGoal, task, "abandon", scene, {
        say: [lastKnown({ order: within(read, read.value), why: away })],
        failure: "store_away",
      });
    if (read?.value) {
      const found = { ...withoutProof(task), choose: undefined, holding: undefined, orderNumber: read.value.number };
      const step = await work({ task: found, order: within(read, read.value) }, scene, call, assistant);
      return joinSteps(
        {
          patches: [
            set("order", {
              number: found.orderNumber,
              matter: matterInMind(scene, found.orderNumber),
              ...shownNow(scene),
            }),
          ],
        },
        step,
      );
    }
    if (proving) return proveEmail(taskGoal, task, call);
    // The store's silence is never told as "no such order".
    if (away && (number || (await call("list_orders", null)).value.length === 0))
      return taskEnded(taskGoal, task, "abandon", scene, { say: [storeAway({ read: away })], failure: "store_away" });
    if (!number || !read) return withoutNumber(task, proven, scene, call);
    const takesPostcode = task.type === "track_order" && !proven && (await call("takes_postcodes", null)).value;
    if (takesPostcode && postalCode !== undefined)
      return showByPostcode(taskGoal, { orderNumber: number, typed: postalCode }, scene, call);
    const orders = await call("list_orders", null);
    const failure = "unknown_reference";
    if (proven)
      return joinSteps({ say: [notUnderThatEmail({ order: read })], failure }, askWhich(taskGoal, task, orders, []));
    const offered = [...(takesPostcode ? [offerPostcode(number)] : []), ...asChoices(optionsFor(task, orders))];
    const say = [orderNotOpen({ order: read }, offered)];
    return { ...waitForEmail(taskGoal, { ...task, orderNumber: number }), say, failure };
  };
}
