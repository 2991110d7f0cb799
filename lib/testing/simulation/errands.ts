import type { Command } from "@/lib/core/vocabulary/command";
import { ADDRESS } from "@/lib/testing/buyer";
import { ASK_FOR_A_PERSON, button, REPORT_FRAUD } from "@/lib/testing/cases";
import type { Seen } from "./observe";
import type { Person } from "./opening";
import { anOrder, type Message, type World } from "./world";

type Action = Seen["actions"][number] | undefined;

const tap =
  (command: Command): Message =>
  () =>
    button(command);

const aboutOrder =
  (command: (orderNumber: string | undefined) => Command): Message =>
  (world, from) =>
    button(command(anOrder(world, from)?.number));

function lastSummary({ seen }: World, from: Person): Action {
  return seen.actions.findLast(({ conversationId }) => conversationId === from.conversationId);
}

function consentTo(action: Action, digest = action?.digest ?? ""): ReturnType<Message> {
  return action && { confirm: { actionId: action.id, digest } };
}

export const confirm: Message = (world, from) => consentTo(lastSummary(world, from));
const dismiss: Message = (world, from) => ({ dismiss: { actionId: lastSummary(world, from)?.id ?? "none" } });
const add: Message = ({ dice, goods }) =>
  button({ type: "add_to_cart", product: { productId: dice.pick(goods)?.productId } });
const giveAddress: Message = (_, { address }) => ({ form: "address", values: { ...address } });
const cancel = aboutOrder((orderNumber) => ({ type: "cancel_order", orderNumber }));

const refund = aboutOrder((orderNumber) => ({ type: "request_refund", orderNumber, reason: "Broken" }));

const edit: Message = (world, from) => {
  const lines = [{ variantId: world.dice.pick(world.goods)?.id ?? "", quantity: world.dice.below(4) }];
  return button({ type: "edit_order", orderNumber: anOrder(world, from)?.number, lines });
};

const replace = aboutOrder((orderNumber) => ({
  type: "exchange_item",
  orderNumber,
  asked: [{ all: true, same: true, quantity: 1 }],
}));

/** Nobody puts their own details on another's order, where erasing them would rightly leave those. */
const move: Message = (world, from) => {
  const order = anOrder(world, from);
  const address = order?.conversationId === from.conversationId ? from.address : ADDRESS;
  const line2 = `Flat ${world.dice.below(99)}`;
  return button({ type: "change_address", orderNumber: order?.number, address: { ...address, line2 } });
};

/** What a person sends to get one thing done: buttons and forms only, so that no run depends on how words are read. */
const ERRANDS = {
  shopping: [
    [add, tap({ type: "checkout" }), giveAddress, confirm],
    [add, giveAddress, confirm, confirm],
    [add, tap({ type: "empty_cart" })],
    [tap({ type: "checkout" }), dismiss, confirm],
  ],
  afterSale: [
    [cancel, confirm],
    [cancel, confirm, confirm],
    [refund, confirm],
    [edit, confirm],
    [replace, confirm],
    [move, confirm],
    [move, dismiss],
    [aboutOrder((orderNumber) => ({ type: "track_order", orderNumber }))],
  ],
  trouble: [
    [aboutOrder((orderNumber) => ({ type: "request_human", orderNumber }))],
    [({ dice }) => dice.pick([ASK_FOR_A_PERSON, REPORT_FRAUD])],
    [({ dice, seen }) => consentTo(dice.pick(seen.actions))],
    [(world, from) => consentTo(lastSummary(world, from), "0".repeat(64))],
  ],
  selling: [
    [aboutOrder((orderNumber) => ({ type: "seller_ship", orderNumber, tracking: "" })), confirm],
    [tap({ type: "seller_request_payout" }), confirm],
  ],
} satisfies Record<string, Message[][]>;

/** Mostly one that can succeed. */
export function anErrand(world: World, from: Person): Message[] {
  const { shopping, afterSale, trouble, selling } = ERRANDS;
  const likely = from === world.seller ? selling : anOrder(world, from) ? afterSale : shopping;
  return world.dice.pick(world.dice.below(4) > 0 ? likely : [...shopping, ...trouble]) ?? [];
}
