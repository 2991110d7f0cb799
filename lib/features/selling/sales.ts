import { choice } from "@/lib/core/vocabulary/choices";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { type GoalChange, inHand } from "@/lib/core/vocabulary/goals";
import { set } from "@/lib/core/vocabulary/patches";
import type { Sale } from "@/lib/core/vocabulary/sellers";
import { prepareAction } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import type { ActionFlowOf, CallTool, OutputOf, SignalFlow, Step } from "@/lib/engine/flow";
import { t } from "./messages";
import {
  askMessage,
  askTracking,
  markedShipped,
  messageSent,
  saleShown,
  salesListed,
  sellerWrote,
} from "./replies/sales";
import type { SellerFlow } from "./sign-in";
import { askFor, proposed, refused, working } from "./steps";

type AboutSale = CommandOf<"seller_order" | "seller_ship" | "seller_message">;
type Ask = CommandOf<"seller_order">["ask"];

const kind = "seller_orders";
const DONE: GoalChange = { op: "complete", kind };

function goalAt(orderNumber: string, step: string, ask?: Ask): ReturnType<typeof working> {
  return working({ kind, label: () => t("goal.sale", { orderNumber }) }, step, {
    type: "seller_order",
    orderNumber,
    ask,
  });
}

function offerSales(page: Fact<OutputOf<"list_sales">>, type: AboutSale["type"], asking: boolean): Step {
  const options = page.value.sales.map(({ number }) => ({
    label: t("button.order", { number }),
    command: { type, orderNumber: number },
  }));
  return {
    say: [salesListed({ page }, { asking, options: options.map(({ label, command }) => choice(label, command)) })],
    patches: [set("question", { topic: "seller_order", options })],
  };
}

/** With no number it means the order in hand, or else the only one that could be meant. */
async function withSale(
  command: AboutSale,
  scene: Scene,
  call: CallTool,
  work: (sale: Fact<Sale>) => Step | Promise<Step>,
): Promise<Step> {
  const open = inHand(scene.goals, kind)?.checkpoint.resume;
  let number = command.orderNumber ?? (open?.type === "seller_order" ? open.orderNumber : undefined);
  if (number === undefined) {
    const page = await call("list_sales", { offset: 0 });
    const [only, ...others] = page.value.sales.filter(
      ({ state }) => command.type !== "seller_ship" || state === "to_ship",
    );
    if (!only || others.length > 0) return offerSales(page, command.type, true);
    number = only.number;
  }
  const read = await call("read_sale", { number });
  if (read.value.ok) return work(within(read, read.value.value));
  const resumed = scene.goals.some(
    ({ checkpoint: { resume } }) => resume.type === "seller_order" && resume.orderNumber === number,
  );
  return { ...refused(read, read.value), goals: resumed ? [{ op: "abandon", kind }] : [] };
}

function show(sale: Fact<Sale>, ask: Ask): Step {
  const { number: orderNumber, state } = sale.value;
  if (ask === "message") {
    return {
      say: [askMessage(orderNumber)],
      patches: [askFor({ type: "seller_message", orderNumber }, ask, "text")],
      goals: [goalAt(orderNumber, ask, ask)],
    };
  }
  if (ask === "tracking" && state === "to_ship") {
    const ship = { type: "seller_ship", orderNumber } as const;
    return {
      say: [askTracking(orderNumber)],
      patches: [askFor(ship, ask, "text", { ...ship, tracking: "" })],
      goals: [goalAt(orderNumber, ask, ask)],
    };
  }
  return { say: [saleShown({ sale })], goals: [goalAt(orderNumber, "order")] };
}

/** Words that could not be used are asked for again. */
function orAskAgain(step: Step, orderNumber: string, ask: Ask): Step {
  return step.failure === "invalid_input" ? { ...step, next: [{ type: "seller_order", orderNumber, ask }] } : step;
}

export const listSales: SellerFlow<"seller_orders"> = async ({ offset = 0 }, _, call) => {
  const page = await call("list_sales", { offset });
  const unfinished = offset > 0 || page.value.sales.some(({ state }) => state === "to_ship");
  const goal = working({ kind, label: () => t("goal.ordersToShip") }, "list", { type: "seller_orders" });
  return { ...offerSales(page, "seller_order", false), goals: [unfinished ? goal : DONE] };
};

export const showSale: SellerFlow<"seller_order"> = (command, scene, call) =>
  withSale(command, scene, call, (sale) => show(sale, command.ask));

export const shipSale: SellerFlow<"seller_ship"> = (command, scene, call) =>
  withSale(command, scene, call, async (sale) => {
    const { orderId, number: orderNumber, state } = sale.value;
    if (command.tracking === undefined && state === "to_ship") return show(sale, "tracking");
    const request = { orderId, orderNumber, tracking: command.tracking ?? "" };
    const step = proposed(await prepareAction(call, "mark_shipped", request), goalAt(orderNumber, "confirm_shipment"));
    return state === "shipped" || state === "cancelled"
      ? { ...step, goals: [DONE] }
      : orAskAgain(step, orderNumber, "tracking");
  });

export const writeToCustomer: SellerFlow<"seller_message"> = (command, scene, call) =>
  withSale(command, scene, call, async (sale) => {
    const { orderId, number: orderNumber } = sale.value;
    if (command.message === undefined) return show(sale, "message");
    const proposal = await prepareAction(call, "message_customer", { orderId, orderNumber, message: command.message });
    return orAskAgain(proposed(proposal, goalAt(orderNumber, "confirm_message")), orderNumber, "message");
  });

export const MARK_SHIPPED: ActionFlowOf<"mark_shipped"> = {
  goal: kind,
  completed: async ({ outcome, repeated }) => ({ say: [markedShipped({ outcome })], goals: repeated ? [] : [DONE] }),
  again: ({ orderNumber, tracking }) => ({ type: "seller_ship", orderNumber, tracking }),
};

export const MESSAGE_CUSTOMER: ActionFlowOf<"message_customer"> = {
  goal: kind,
  completed: async ({ outcome, repeated }) => ({ say: [messageSent({ outcome })], goals: repeated ? [] : [DONE] }),
  again: ({ orderNumber, message }) => ({ type: "seller_message", orderNumber, message }),
};

export const passOnMessage: SignalFlow<"seller_wrote"> = async ({ messageId }, _, call) => {
  const message = await call("read_seller_message", { messageId });
  return message.value ? { say: [sellerWrote({ message: within(message, message.value) })] } : {};
};
