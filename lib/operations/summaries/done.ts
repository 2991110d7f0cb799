import { ENGLISH } from "@/lib/core/languages/speech";
import { inWords, listOf } from "@/lib/core/text";
import type { SettingTopic } from "@/lib/core/vocabulary/articles";
import { ruleLabel } from "@/lib/core/vocabulary/cases";
import type { Failure } from "@/lib/core/vocabulary/failures";
import { goalInWords } from "@/lib/core/vocabulary/goals-and-actions";
import type { Signal } from "@/lib/core/vocabulary/signal";
import { findLanguage } from "@/lib/platform/languages/languages";
import { type Confirmed, contentsOf, nameOf } from "./confirmations";
import { lower, type Note, ownWords, quote, theOrder } from "./note";
import { commandIn, surfaceIn, type Turn } from "./turns";

const COMPLETED: Record<string, (order: string) => string> = {
  place_order: (order) => `Placed ${order}`,
  cancel_order: (order) => `Cancelled ${order}`,
  change_address: (order) => `Changed the address of ${order}`,
  edit_order: (order) => `Changed ${order}`,
  request_refund: (order) => `Filed a refund request on ${order}`,
  request_exchange: (order) => `Filed an exchange request on ${order}`,
  submit_verification: () => "Submitted their business for verification",
  publish_product: () => "Published a product",
  mark_shipped: (order) => `Marked their part of ${order} as shipped`,
  message_customer: (order) => `Wrote to the customer of ${order}`,
  request_payout: () => "Requested a payout",
};

/** Each has the matter on which later news replaces it, and what the buyer was told. */
const NEWS: Partial<Record<Signal["type"], [matter: string, told: (order: string) => string]>> = {
  order_placed_at_store: ["placed", (order) => `Placed ${order} at the store's checkout`],
  order_accepted: ["status", (order) => `Was told that ${order} is accepted`],
  order_shipped: ["status", (order) => `Was told that ${order} has shipped`],
  order_delivered: ["status", (order) => `Was told that ${order} is delivered`],
  order_cancelled: ["status", (order) => `Was told that ${order} is cancelled`],
  order_paid: ["payment", (order) => `Was told that we have the payment for ${order}`],
  order_address_changed: ["address", (order) => `Was told that the address of ${order} is changed`],
  order_edited: ["edit", (order) => `Was told that ${order} is changed`],
  order_request_declined: ["request", (order) => `Was told that staff declined the request on ${order}`],
  order_overpaid: ["refund", (order) => `Was told that an overpayment on ${order} will be refunded`],
  refund_approved: ["refund", (order) => `Was told that the refund on ${order} is approved`],
  refund_rejected: ["refund", (order) => `Was told that the refund on ${order} is rejected`],
  refund_paid: ["refund", (order) => `Was told that the refund on ${order} is paid`],
  refund_failed: ["refund", (order) => `Was told that the refund on ${order} failed`],
  hold_placed: ["hold", () => "Staff put the chat on hold"],
  hold_released: ["hold", () => "The hold on the chat was released"],
  case_resolved: ["case", () => "Staff resolved the case"],
  case_reopened: ["case", () => "Staff reopened the case"],
  back_in_stock: ["stock", () => "Was told that an item is back in stock"],
  application_decided: ["seller", () => "Was told of the decision on their application to sell"],
  verification_reviewed: ["seller", () => "Was told of the decision on their verification"],
  payout_settled: ["payout", () => "Was told of the decision on their payout"],
};

const SHOP_TERMS: Record<SettingTopic, string> = {
  shipping: "how we ship",
  returns: "our terms for returns",
  payment: "how to pay",
  tax: "how tax is charged",
  hours: "our opening hours",
};

/** The reply is quoted, since a colleague needs the very reason that the buyer was given. */
const REFUSALS: Partial<Record<Failure, string>> = {
  not_allowed: "The assistant had to refuse",
  out_of_stock: "Could not have it, for lack of stock",
  limit_reached: "Was stopped by a limit",
  store_away: "Could not be helped, since the store did not answer",
};

export function actionsNamedIn({ message, reply }: Turn): string[] {
  const { input } = message?.body ?? {};
  const tapped = input && ("confirm" in input ? input.confirm : "dismiss" in input ? input.dismiss : undefined);
  const told = reply?.body.surfaces?.filter((surface) => surface.kind === "action_status") ?? [];
  return [tapped ?? [], told].flat().map(({ actionId }) => actionId);
}

function consent(action: Confirmed): Note | undefined {
  const { id, kind, status, order, undecided } = action;
  const isDone = status === "completed" && !(undecided && !kind.startsWith("request_"));
  const texts: Partial<Record<Confirmed["status"], string>> = {
    completed: (isDone && COMPLETED[kind]?.(theOrder(order))) || `Confirmed ${nameOf(action)}`,
    submitted: `Confirmed ${nameOf(action)}`,
    failed: `Confirmed ${nameOf(action)}, but the store did not carry it out`,
    cancelled: `Chose not to confirm ${nameOf(action)}`,
  };
  const text = texts[status];
  if (!text) return;
  return {
    about: `action ${id}`,
    topic: order ? `Order ${order}` : "Confirmation",
    text: `${text}${contentsOf(action)}.`,
  };
}

/** Only then can the labels of its reply stand in a sentence for staff. */
function isInEnglish({ reply }: Turn): boolean {
  return reply?.body.locale === undefined || findLanguage(reply.body.locale) === ENGLISH;
}

function changedSummary(turn: Turn): Note | undefined {
  const changes = surfaceIn(turn, "changes")?.changes.filter(({ personal }) => !personal) ?? [];
  if (turn.failure !== "action_invalidated" || changes.length === 0) return;
  const what = isInEnglish(turn)
    ? listOf(changes.slice(0, 2).map(({ label, before, after }) => `${label} went from ${before} to ${after}`))
    : "something in its summary had changed";
  return { about: `changed ${turn.session}`, topic: "Confirmation", text: `A confirmation was stopped: ${what}.` };
}

function news({ trigger, signalled, session }: Turn): Note | undefined {
  if (trigger.kind !== "signal") return;
  const { signal } = trigger;
  const [matter, told] =
    signal.type === "exchange_moved"
      ? ["exchange", (order: string) => `Was told that the exchange on ${order} is ${signal.to}`]
      : (NEWS[signal.type] ?? []);
  if (!told) return;
  const topic = signalled ? `Order ${signalled}` : "News";
  return { about: `${matter} ${session} ${signalled}`, topic, text: `${told(theOrder(signalled))}.` };
}

function orderStatus(turn: Turn): Note | undefined {
  const order = surfaceIn(turn, "order");
  if (!order || !commandIn(turn, "track_order", "order_problem", "refund_status")) return;
  const standing = isInEnglish(turn) ? `${order.statusLabel}, ${order.paymentLabel}` : inWords(order.status);
  const text = `Was shown order ${order.number}: ${standing.toLowerCase()}.`;
  return { about: `status ${turn.session} ${order.number}`, topic: `Order ${order.number}`, text };
}

function answer(turn: Turn): Note | undefined {
  const { source, product, failure, message, position } = turn;
  const asked = commandIn(turn, "store_question", "product_question", "compare_products");
  if (failure || !(asked || source)) return;
  const aspect = asked?.type === "product_question" && asked.aspect !== "detail" && asked.aspect;
  let text = "Had a question about the shop answered";
  if (asked?.type === "compare_products") text = "Had products compared";
  else if (asked?.type === "product_question" && product)
    text = aspect
      ? `Asked about the ${aspect} of ${product}, and was told`
      : `Asked about ${product}, and was answered`;
  else if (source?.kind === "article") text = `Was answered from the article “${source.title}”`;
  else if (source) text = `Was told ${SHOP_TERMS[source.topic]}`;
  return { about: `answer ${position}`, topic: "Question", text: `${text}.`, quotation: ownWords(message) };
}

function refusal({ failure, reply, session }: Turn): Note | undefined {
  const text = failure && REFUSALS[failure];
  if (!text) return;
  return {
    about: `refused ${session} ${reply?.body.text.slice(0, 60)}`,
    topic: "Refused",
    text: `${text}.`,
    quotation: quote(reply),
  };
}

function givenUp(turn: Turn): Note | undefined {
  const dropped = turn.changedGoals.filter(({ status }) => status === "abandoned");
  if (!commandIn(turn, "abandon", "start_over") || dropped.length === 0) return;
  const text = `Thought better of it: ${listOf(dropped.map(({ kind }) => lower(goalInWords(kind))))}.`;
  return { about: `given up ${turn.position}`, topic: "Given up", text };
}

function handoff({ rule, session }: Turn): Note | undefined {
  if (!rule) return;
  const why = rule === "requested" ? "" : `: ${lower(ruleLabel(rule))}`;
  return { about: `handoff ${session} ${rule}`, topic: "Staff", text: `Passed to staff${why}.` };
}

/** What came of a turn. */
export function doneIn(turn: Turn, actions: readonly Confirmed[]): Note[] {
  const named = actionsNamedIn(turn);
  const consents = actions.filter(({ id }) => named.includes(id)).map(consent);
  const others = [answer, orderStatus, changedSummary, news, refusal, givenUp, handoff].map((noteOf) => noteOf(turn));
  return [...consents, ...others].filter((note) => note !== undefined);
}
