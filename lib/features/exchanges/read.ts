import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import { goodsIn, leaderOf, swapsIn } from "@/lib/features/order-goods";
import { anOrderIn, isAfterBuying, isBeforeBuying } from "@/lib/features/tracking";
import {
  callsOff,
  type Heard,
  intentOf,
  isPursuing,
  type Read,
  type Reads,
  tagged,
} from "@/lib/understanding/choose/heard";
import { is, says } from "@/lib/understanding/link/words";
import type { Request } from "@/lib/understanding/parse/requests";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

/** "I don't want a replacement". */
function refuses({ words }: Pick<Request, "words">): boolean {
  return words.some(
    (word, at) =>
      is(word, WORDS.aReplacement) &&
      says(
        words
          .slice(Math.max(0, at - 4), at)
          .filter((_, place, lead) => !lead.slice(place).some(({ key }) => /^[,.;!]/.test(key))),
        GENERAL.negation,
      ),
  );
}

function readExchange(heard: Heard): Read {
  const { topic, state, text, words } = heard;
  if (!isAfterBuying(heard) && !isPursuing(heard, "exchange")) {
    if (state.cartLine && topic === "" && tagged(heard, "new")[0]) return { as: "change_cart" };
    // Something old that has worn out is a need.
    if (topic === "replace" && !says(words, WORDS.ofAnOrder)) return { as: "search_products", topic: "need" };
    if (isBeforeBuying(heard)) return { as: "store_question" };
    if (!says(words, WORDS.exchanging, WORDS.sendingBack)) return { as: "search_products" };
  }
  const { kept, mentioned, reasonKind } = goodsIn(heard);
  // A fault is not a request for anything, so the buyer is offered what can be done.
  const asksNothing = refuses(heard) || !(heard.asks || says(words, WORDS.exchanging, WORDS.asking));
  if (asksNothing && (reasonKind === "faulty" || reasonKind === "wrong") && !isPursuing(heard, "exchange"))
    return { as: "order_problem", topic: reasonKind === "faulty" ? "damaged" : "wrong" };
  const all = tagged(heard, "all").length > 0 || undefined;
  const asked = swapsIn(heard).map((swap) => {
    const wantsOther = swap.options?.some((option) => !option.startsWith("other "));
    const same = !wantsOther && (topic === "replace" || reasonKind === "faulty" || reasonKind === "wrong");
    return { ...swap, kept, mentioned, all, same };
  });
  return {
    type: "exchange_item",
    ...anOrderIn(heard),
    asked,
    reasonKind,
    about: truncate(text, LIMITS.refundReasonCharacters),
  };
}

/** With an exchange in hand, "make it a large" is about that. */
function inTheExchange(heard: Heard): Read {
  return isPursuing(heard, "exchange") && tagged(heard, "new", "option", "quantity")[0]
    ? { as: "exchange_item" }
    : null;
}

function names({ words }: Request): boolean {
  return words.some(({ role }) => role === "product");
}

function wants({ words }: Request): boolean {
  return words.some(({ role }) => role === "new");
}

export const READS: Reads = {
  readers: {
    exchange_item: readExchange,
    change_cart: inTheExchange,
    deny: callsOff("exchange", WORDS.toExchange),
  },
  continues(earlier, later) {
    const [declined, other] = refuses(earlier) ? [earlier, later] : [later, earlier];
    if (intentOf(declined) === "exchange_item" && refuses(declined) && intentOf(other) === "request_refund")
      return other;
    const isSecondItem = names(earlier) && names(later) && (wants(earlier) || intentOf(earlier) !== "exchange_item");
    const halves = isSecondItem ? [] : ["exchange_item", "change_cart", "edit_order", "refine_search"];
    // "I'd like to send it back. Could I have a large?" asks for no money.
    const isReturnFor = intentOf(earlier) === "request_refund" && !isSecondItem && !says(earlier.words, WORDS.money);
    return leaderOf(earlier, later, "exchange_item", [
      "remark",
      "complaint",
      "order_problem",
      ...halves,
      ...(isReturnFor ? ["request_refund"] : []),
    ]);
  },
  merges(earlier, later) {
    if (earlier.type !== "exchange_item" || later.type !== "exchange_item") return null;
    const orderNumber = earlier.orderNumber ?? later.orderNumber;
    if (orderNumber !== (later.orderNumber ?? orderNumber)) return null;
    const asked = [...(earlier.asked ?? []), ...(later.asked ?? [])].slice(0, LIMITS.commandsPerTurn);
    const about = truncate([...new Set([earlier.about, later.about])].join(" "), LIMITS.refundReasonCharacters);
    return { ...earlier, orderNumber, asked, about, reasonKind: earlier.reasonKind ?? later.reasonKind };
  },
};
