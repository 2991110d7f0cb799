import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Failure } from "@/lib/core/vocabulary/failures";
import { goalInWords } from "@/lib/core/vocabulary/goals-and-actions";
import type { ReturnReason } from "@/lib/core/vocabulary/returns";
import { goodsInWords, orderOfTask, searchedBy, searchInWords } from "@/lib/operations/goals-and-actions/in-words";
import { type Note, ownWords, theOrder } from "./note";
import { commandIn, surfaceIn, type Turn } from "./turns";

const WANTED_BY_GOAL: Record<string, (order: string) => string> = {
  tracking: (order) => `To know where ${order} is`,
  cancellation: (order) => `To cancel ${order}`,
  address_change: (order) => `To have ${order} sent to another address`,
  order_edit: (order) => `To change what is in ${order}`,
  order_problem: (order) => `Help with ${order}`,
  refund: (order) => `A refund on ${order}`,
  refund_status: (order) => `News of a refund on ${order}`,
  exchange: (order) => `An exchange on ${order}`,
  seller_sign_in: () => "To sign in as a seller, or to become one",
  seller_verification: () => "To have their business verified",
  product_draft: () => "To list a product as a seller",
  seller_orders: () => "To see to their sales",
  payout: () => "Their balance or a payout as a seller",
};

const GROUNDS: Record<ReturnReason | NonNullable<CommandOf<"order_problem">["kind"]>, string> = {
  faulty: "an item is faulty",
  damaged: "an item is damaged",
  wrong: "the wrong item came",
  missing: "an item is missing",
  misfit: "it does not fit",
  unwanted: "it is no longer wanted",
  late: "it is late",
  lost: "it seems lost",
  not_received: "it is marked as delivered and did not come",
  twice: "they were charged twice",
  amount: "they were charged the wrong amount",
  failed: "the payment did not go through",
};

const MATTERS: Record<CommandOf<"get_help">["topic"] | CommandOf<"risk">["kind"], string> = {
  account_help: "Help with their account",
  site_problem: "Help with a problem on the site",
  billing_problem: "Help with a payment",
  complaint: "To complain",
  fraud: "To report fraud",
  account_takeover: "To report that their account was taken over",
  legal: "To raise a legal matter",
};

const EMPTY_SEARCHES: Partial<Record<Failure, string>> = {
  no_results: " We have nothing like it.",
  over_constrained: " Nothing we have meets all of that.",
};

function search(turn: Turn, currency: string): Note | undefined {
  const { state, position, session, failure, message } = turn;
  const constraints = searchedBy(state.constraints ?? [], position);
  if (!commandIn(turn, "search_products", "refine_search", "remove_constraint") || constraints.length === 0) return;
  return {
    about: `search ${session} ${constraints.find(({ facet }) => facet === "topic")?.setAt ?? 0}`,
    topic: "Shopping",
    text: `Looking for ${searchInWords(constraints, currency)}.${(failure && EMPTY_SEARCHES[failure]) ?? ""}`,
    quotation: ownWords(message),
  };
}

function purchase(turn: Turn): Note | undefined {
  const cart = surfaceIn(turn, "cart");
  const isEdit = turn.tools.includes("set_cart_line") || turn.tools.includes("remove_cart_line");
  if (!cart || !isEdit || !turn.message) return;
  const text =
    cart.lines.length > 0 ? `To buy ${goodsInWords(cart.lines)}.` : "Had something in the cart, and took it out.";
  return { about: `cart ${turn.session}`, topic: "Cart", text };
}

function groundsOf(task: Command): string {
  const given = task.type === "order_problem" ? task.kind : "reasonKind" in task ? task.reasonKind : undefined;
  return given ? `, since ${GROUNDS[given]}` : "";
}

/** Goals that the buyer's own request moved, and a problem that was met with remedies at once, which opens none. */
function tasksIn(turn: Turn): Note[] {
  const { changedGoals, position, session, state, message, commands } = turn;
  if (!message || commands.length === 0) return [];
  const moved = changedGoals.filter(({ touchedAt }) => touchedAt === position);
  const tasks = moved.map(({ id, kind, checkpoint }) => ({ id, kind, task: checkpoint.resume }));
  const problem = commandIn(turn, "order_problem");
  if (problem && moved.length === 0)
    tasks.push({ id: String(position), kind: "order_problem", task: { orderNumber: state.order?.number, ...problem } });
  return tasks.flatMap(({ id, kind, task }) => {
    const wanted = WANTED_BY_GOAL[kind];
    if (!wanted) return [];
    const text = `${wanted(theOrder(orderOfTask(task, state.order)))}${groundsOf(task)}.`;
    // An answer may be a code or an address, which is not to be quoted.
    const quotation = commandIn(turn, "answer", "fill_form") ? null : ownWords(message);
    return { about: `goal ${session} ${id}`, topic: goalInWords(kind), text, quotation };
  });
}

function help(turn: Turn): Note | undefined {
  const asked = commandIn(turn, "get_help", "risk", "request_human");
  if (!asked) return;
  const wanted =
    asked.type === "request_human" ? "To talk to a person" : MATTERS[asked.type === "risk" ? asked.kind : asked.topic];
  const quotation = ownWords(turn.message, asked.type === "request_human" ? undefined : 1);
  return { about: `help ${turn.session} ${wanted}`, topic: "Staff", text: `${wanted}.`, quotation };
}

function stockAlert({ tools, product, session }: Turn): Note | undefined {
  if (!tools.includes("add_stock_watch")) return;
  const text = `To be told when ${product ?? "an item"} is back in stock. The alert is set.`;
  return { about: `watch ${session} ${product}`, topic: "Stock", text };
}

/** What a turn shows the buyer to want. A later turn on the same matter rewrites it. */
export function wantsIn(turn: Turn, currency: string): Note[] {
  return [search(turn, currency), purchase(turn), stockAlert(turn), ...tasksIn(turn), help(turn)].filter(
    (note) => note !== undefined,
  );
}
