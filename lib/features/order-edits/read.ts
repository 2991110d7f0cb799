import { truncate } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import { readCartEdit } from "@/lib/features/cart";
import { goodsIn, leaderOf, mentionedIn, swapsIn } from "@/lib/features/order-goods";
import { anOrderIn, isAfterBuying } from "@/lib/features/tracking";
import { commandsOf } from "@/lib/understanding/choose/choose";
import {
  callsOff,
  type Heard,
  has,
  intentOf,
  isPursuing,
  type Read,
  type Reader,
  type Reads,
  tagged,
} from "@/lib/understanding/choose/heard";
import { is, says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { CHANGES_ASKED, type Change } from "./commands";
import { WORDS } from "./words";

/** The cart's label for each kind of edit. */
const IN_THE_CART = {
  add: { as: "add_to_cart", topic: "" },
  remove: { as: "remove_from_cart", topic: "" },
  except: { as: "remove_from_cart", topic: "except" },
  change: { as: "change_cart", topic: "" },
  more: { as: "change_cart", topic: "more" },
  fewer: { as: "change_cart", topic: "fewer" },
  some: { as: "change_cart", topic: "some" },
} as const;
type Kind = keyof typeof IN_THE_CART;

function asCart(heard: Heard, kind: Kind): Command[] {
  const { as: intent, topic } = IN_THE_CART[kind];
  const spans = heard.spans.map((span) =>
    span.role === "kept" && kind === "except" ? { ...span, role: "product" } : span,
  );
  return commandsOf(readCartEdit({ ...heard, intent, topic, spans })) ?? [];
}

function changesIn(heard: Heard, kind: Kind): Change[] {
  if (kind === "add")
    return asCart(heard, kind).flatMap((command) =>
      command.type === "add_to_cart"
        ? { op: "add", product: command.product, options: command.options, quantity: command.quantity }
        : [],
    );
  const goods = goodsIn(heard);
  if (kind === "remove")
    return [{ op: "remove", ...goods, all: goods.items.length === 0 && tagged(heard, "all").length > 0 }];
  if (kind === "except") {
    const kept = [...(goods.kept ?? []), ...goods.items.flatMap(({ words }) => words ?? [])].slice(0, 8);
    return [{ op: "remove", items: [], kept }];
  }
  return swapsIn(heard).map(({ quantity, ...swap }): Change => {
    const counts = {
      change: { quantity },
      some: { part: quantity ?? 1 },
      more: { more: quantity ?? 1 },
      fewer: { more: -(quantity ?? 1) },
    };
    const isCount = kind === "more" || kind === "fewer";
    return {
      op: "change",
      ...swap,
      mentioned: mentionedIn(heard),
      ...counts[kind],
      ...(isCount && { options: [], hints: "" }),
    };
  });
}

function readEdit(heard: Heard): Read {
  const { topic, state, text } = heard;
  const kind = Object.hasOwn(IN_THE_CART, topic) ? (topic as Kind) : undefined;
  if (!tagged(heard, "product")[0] && says(heard.words, WORDS.address)) return { as: "change_address" };
  const isPlaced = isAfterBuying(heard) || isPursuing(heard, "order_edit");
  const orCart = isPlaced ? undefined : kind ? asCart(heard, kind) : [{ type: "view_cart" } as const];
  if (orCart && (state.cartLine || isPursuing(heard, "checkout"))) return orCart.length > 0 ? orCart : null;
  const asked = kind ? changesIn(heard, kind).slice(0, CHANGES_ASKED) : [];
  const order = kind === "add" ? { ...anOrderIn(heard), holding: undefined } : anOrderIn(heard);
  return { type: "edit_order", ...order, asked, about: truncate(text, 500), orCart: orCart?.slice(0, CHANGES_ASKED) };
}

function isJustOrdered(heard: Heard): boolean {
  return heard.state.order !== null && isAfterBuying(heard) && !isPursuing(heard, "shopping");
}

/** "Add a pump to it", "I forgot the oil". */
function pointsBack({ message }: Heard): boolean {
  const isPointing = message.some(
    (word, at) => is(word, WORDS.onto) && says(message.slice(at + 1, at + 2), GENERAL.it, GENERAL.thisOrThat),
  );
  return isPointing || says(message, WORDS.forgot);
}

/** The cart's verbs mean the order beside an edit of it. Straight after ordering, only an add begins a new cart. */
function inTheOrder(kindOf: (topic: string) => Kind): Reader {
  return (heard) => {
    const kind = kindOf(heard.topic);
    const isBesideAnEdit = heard.others.includes("edit_order") || isPursuing(heard, "order_edit");
    const isAfterOrdering = (kind !== "add" || pointsBack(heard)) && isJustOrdered(heard);
    return heard.orderNumber || isBesideAnEdit || isAfterOrdering ? { as: "edit_order", topic: kind } : null;
  };
}

/** "No wait, blush", with a change to the order on show, is about that. */
function correctsTheEdit(heard: Heard): Read {
  const option = heard.words.find(({ marks }) => marks.includes("option") && !marks.includes("title"));
  const namesAThing = heard.words.some(({ marks }) => marks.includes("kind"));
  if (!isPursuing(heard, "order_edit") || !option || namesAThing || heard.asks || heard.state.question?.fill)
    return null;
  return { type: "edit_order", asked: [{ op: "change", options: [option.typed] }] };
}

export const READS: Reads = {
  readers: {
    edit_order: readEdit,
    add_to_cart: inTheOrder(() => "add"),
    remove_from_cart: inTheOrder((topic) => (topic === "except" ? topic : "remove")),
    change_cart: inTheOrder((topic) => (["more", "fewer", "some"] as const).find((kind) => kind === topic) ?? "change"),
    // Straight after ordering, "what have I got?" is not about the empty cart.
    view_cart: (heard) => (isJustOrdered(heard) && !says(heard.words, WORDS.cart) ? { as: "track_order" } : null),
    refine_search: correctsTheEdit,
    fragment: correctsTheEdit,
    deny: callsOff("order_edit", WORDS.toEdit),
  },
  // One edit is often told in two goes: "I got the wrong size of boots. I need a nine".
  continues(earlier, later) {
    const [first, second] = [intentOf(earlier), intentOf(later)];
    const leader = leaderOf(earlier, later, "edit_order", ["remark"]);
    if (leader && !(second === "fragment" && has(later, "product"))) return leader;
    if (first !== "edit_order") return false;
    const isAnEdit = ["edit_order", "change_cart", "remove_from_cart", "add_to_cart"].includes(second);
    if (!isAnEdit || (has(earlier, "product") && has(later, "product"))) return false;
    if (has(later, "new") && !has(earlier, "new")) return later;
    const saysHow = earlier.labels[0]?.topic !== "";
    return second === "edit_order" && (!saysHow || later.labels[0]?.topic !== "") ? later : saysHow && earlier;
  },
  merges(earlier, later) {
    if (earlier.type !== "edit_order" || later.type !== "edit_order") return null;
    const orderNumber = earlier.orderNumber ?? later.orderNumber;
    if (orderNumber !== (later.orderNumber ?? orderNumber)) return null;
    const about = truncate([...new Set([earlier.about, later.about])].join(" "), 500);
    const orCart = earlier.orCart && later.orCart && [...earlier.orCart, ...later.orCart].slice(0, CHANGES_ASKED);
    const asked = [...(earlier.asked ?? []), ...(later.asked ?? [])].slice(0, CHANGES_ASKED);
    return { ...later, ...earlier, orderNumber, about, orCart, asked };
  },
};
