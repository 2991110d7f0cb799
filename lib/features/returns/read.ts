import { truncate } from "@/lib/core/text";
import { goodsIn, leaderOf } from "@/lib/features/order-goods";
import { anOrderIn, isBeforeBuying } from "@/lib/features/tracking";
import { callsOff, type Heard, isPursuing, isWayOut, type Read, type Reads } from "@/lib/understanding/choose/heard";
import { is, says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

/** A reason for a return can sound like any of these: "too small", "wrong colour", "I don't need it any more". */
const LIKE_A_REASON = [
  "request_refund",
  "change_cart",
  "remove_from_cart",
  "order_problem",
  "complaint",
  "refine_search",
  "remark",
  "fragment",
  "deny",
];

function readRefund(heard: Heard): Read {
  // A problem is not widened into a refund that nobody has asked for.
  const problem = heard.parts.find(({ intent }) => intent === "order_problem");
  const isAsked = says(heard.words, WORDS.askingForARefund);
  if (problem && !isAsked) return { as: "order_problem", topic: problem.topic };
  if (isBeforeBuying(heard)) return { as: "store_question" };
  return { type: "request_refund", ...anOrderIn(heard), about: truncate(heard.text, 500), goods: goodsIn(heard) };
}

function aboutTheRefund(heard: Heard): Read {
  const { text, words, intent, state } = heard;
  if (!isPursuing(heard, "refund") || isWayOut(heard) || !LIKE_A_REASON.includes(intent) || heard.topic === "request")
    return null;
  const narrows =
    says(words.slice(0, 3), GENERAL.only) && words.some(({ role }) => role === "product" || role === "quantity");
  if (narrows && state.question?.fill?.expects !== "number")
    return { type: "request_refund", about: truncate(text, 500), goods: goodsIn(heard) };
  const { field, command } = state.question?.fill ?? {};
  return command?.type === "request_refund" && field === "reason" && intent !== "deny"
    ? { type: "answer", text }
    : null;
}

/** "My refund" is one that exists, so a question about it is not about the policy. */
function readOwnReturn(heard: Heard): Read {
  const { words, state } = heard;
  const isOwn = words.some((word, at) => is(word, GENERAL.my) && says(words.slice(at + 1, at + 2), WORDS.aReturn));
  const isAwaited = says(words, WORDS.awaiting) && says(words, WORDS.money) && !says(words, WORDS.supposing);
  return (isOwn || isAwaited) && state.order ? { as: "refund_status" } : null;
}

export const READS: Reads = {
  intentTraits: { change: ["request_refund"] },
  awaited: aboutTheRefund,
  readers: {
    request_refund: readRefund,
    store_question: readOwnReturn,
    refund_status: (heard) =>
      isBeforeBuying(heard) ? { as: "store_question" } : { type: "refund_status", ...anOrderIn(heard) },
    deny: callsOff("refund", WORDS.toReturn),
  },
  // The remarks around a request for a refund are its reason.
  continues: (earlier, later) =>
    leaderOf(earlier, later, "refund_status", ["refund_status", "remark", "complaint"]) ||
    leaderOf(earlier, later, "request_refund", [
      "request_refund",
      "remark",
      "complaint",
      "order_problem",
      ...(says(later.words, WORDS.returning) ? ["cancel_order"] : []),
    ]),
  merges(earlier, later) {
    if (earlier.type !== "request_refund" || later.type !== "request_refund" || !earlier.goods || !later.goods)
      return null;
    if (earlier.orderNumber !== later.orderNumber) return null;
    const items = [...earlier.goods.items, ...later.goods.items].slice(0, 8);
    return {
      ...earlier,
      goods: { ...earlier.goods, items, reasonKind: earlier.goods.reasonKind ?? later.goods.reasonKind },
    };
  },
};
