import { fold } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import { mentionedIn } from "@/lib/features/order-goods";
import {
  type Heard,
  intentOf,
  isPursuing,
  oneMatter,
  type Read,
  type Reads,
  tagged,
} from "@/lib/understanding/choose/heard";
import { namesAnOrder } from "@/lib/understanding/link/order-number";
import { isAmong, says } from "@/lib/understanding/link/words";
import type { Request } from "@/lib/understanding/parse/requests";
import { WORDS } from "./words";

const ONLY_A_CODE = /^\D{0,20}(\d{3} ?\d{3})\W*$/;
const POSTCODE = String.raw`:? +([a-z]{0,2}\d[a-z\d]{0,7}(?:[ -]\d[a-z\d]{1,3})?)\b`;

/** How a request names its order. */
export function anOrderIn(heard: Heard): { orderNumber?: string; email?: string; holding?: string[] } {
  const { orderNumber, email } = heard;
  const names = [...tagged(heard, "product", "kept").map(({ text }) => text), ...mentionedIn(heard)].slice(0, 8);
  return { orderNumber, email, holding: orderNumber || names.length === 0 ? undefined : names };
}

/** Whether anything shows that an order has been placed, where the words could as well be a shopper's. */
export function isAfterBuying(heard: Heard): boolean {
  const { state, orderNumber, words } = heard;
  const isAtCart = state.cartLine !== null && state.cartLine.at >= (state.order?.at ?? "");
  const isPast = says(words, WORDS.bought);
  return (
    orderNumber !== undefined ||
    tagged(heard, "placed").length > 0 ||
    (isPast && !isAtCart) ||
    (state.order !== null && !isAtCart)
  );
}

/** Before there is any order to speak of, "can I return it?" asks about the shop's policy. */
export function isBeforeBuying(heard: Heard): boolean {
  const { state, orderNumber, email, words, goals } = heard;
  const isShopping =
    isPursuing(heard, "checkout") || goals.some(({ kind, status }) => kind === "shopping" && status !== "paused");
  const isOfAnOrder = words.some((word) => isAmong(word, WORDS.anOrder));
  return isShopping && !state.order && !orderNumber && !email && !isOfAnOrder;
}

/** A code can take a while to arrive, and the buyer may have talked of other things meanwhile. */
function aboutTheCode({ text, goals, topic, email }: Heard): Command | null {
  const task = goals.find(({ checkpoint: { resume } }) => "codeSent" in resume && resume.codeSent)?.checkpoint.resume;
  if (!task || !("codeSent" in task) || namesAnOrder(text)) return null;
  const code = ONLY_A_CODE.exec(text)?.[1];
  if (code) return { ...task, code };
  return topic === "new_code" && !email ? { ...task, codeSent: undefined } : null;
}

function readTracking(heard: Heard): Read {
  if (heard.topic === "" && isBeforeBuying(heard)) return { as: "store_question" };
  const named = new RegExp(`(?:${WORDS.beforeAPostcode.pattern().source})${POSTCODE}`, "iu");
  const postalCode = heard.orderNumber && named.exec(heard.text.replace(/\P{ASCII}/gu, fold))?.[1];
  return { type: "track_order", ...anOrderIn(heard), choose: heard.topic === "list" || undefined, postalCode };
}

function readDetails(heard: Heard): Read {
  const isAnOrders = !heard.address && (heard.orderNumber ?? (!isPursuing(heard, "checkout") && heard.email));
  return isAnOrders ? { as: "track_order" } : null;
}

/** "Cancel my order. It's 10042, jo@example.com" */
function givesDetails(earlier: Request, later: Request): boolean {
  const isAboutAnOrder = ["track_order", "cancel_order", "request_refund", "change_address", "request_human"].includes(
    intentOf(earlier),
  );
  return isAboutAnOrder && intentOf(later) === "fragment" && later.labels[0]?.topic === "detail";
}

/** A message with the number of the order just spoken of is about that order, whatever else it sounds like. */
function readNumbered({ orderNumber, state }: Heard): Read {
  return orderNumber !== undefined && orderNumber === state.order?.number ? { as: "track_order" } : null;
}

export const READS: Reads = {
  awaited: aboutTheCode,
  readers: {
    track_order: readTracking,
    // "Any news on the kettle?", after ordering one.
    watch_stock: (heard) =>
      heard.state.order && isAfterBuying(heard) && !says(heard.words, WORDS.stock) ? { as: "track_order" } : null,
    search_products: readNumbered,
    out_of_scope: readNumbered,
    remark: readNumbered,
    fragment: readDetails,
    nonsense: readDetails,
  },
  continues: (earlier, later) => oneMatter("track_order")(earlier, later) || givesDetails(earlier, later),
};
