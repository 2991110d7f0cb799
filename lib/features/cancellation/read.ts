import { goodsIn, leaderOf, mentionedIn } from "@/lib/features/order-goods";
import { anOrderIn, isBeforeBuying } from "@/lib/features/tracking";
import { commandsOf } from "@/lib/understanding/choose/choose";
import { callsOff, type Heard, type Read, type Reads } from "@/lib/understanding/choose/heard";
import { says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { WORDS } from "./words";

function readCancellation(heard: Heard): Read {
  const isOfAll = says(heard.words, WORDS.wholeOrder);
  // A name is not widened into the whole order. If it is all that the order holds, the edit is a cancellation.
  if (!isOfAll && goodsIn(heard).items.length + mentionedIn(heard).length > 0)
    return { as: "edit_order", topic: "remove" };
  // "That gear" is no name of the shop's, so it cannot rule an order out.
  const namesAKind = heard.words.some(({ marks }) => marks.includes("title"));
  if (!isBeforeBuying(heard))
    return { type: "cancel_order", ...anOrderIn(heard), ...(!namesAKind && { holding: undefined }) };
  return { as: heard.asks || says(heard.words, WORDS.supposing) ? "store_question" : "abandon" };
}

const calledOff = callsOff("cancellation", WORDS.toCancel);

/** "Don't cancel it, just tell me where it is", where the parser heard only the question. */
function readTracking(heard: Heard): Read {
  const abandon = says(heard.words, GENERAL.dont) ? commandsOf(calledOff(heard)) : null;
  return abandon && [...abandon, { type: "track_order", ...anOrderIn(heard) }];
}

export const READS: Reads = {
  intentTraits: { change: ["cancel_order"] },
  readers: {
    cancel_order: readCancellation,
    empty_cart: ({ orderNumber }) => (orderNumber ? { as: "cancel_order" } : null),
    deny: calledOff,
    track_order: readTracking,
  },
  continues: (earlier, later) =>
    leaderOf(earlier, later, "cancel_order", ["cancel_order", "order_problem", "complaint"]),
};
