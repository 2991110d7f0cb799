import { truncate } from "@/lib/core/text";
import { goodsIn, leaderOf } from "@/lib/features/order-goods";
import { anOrderIn, isAfterBuying } from "@/lib/features/tracking";
import { type Heard, intentOf, isPursuing, type Read, type Reads } from "@/lib/understanding/choose/heard";
import { says } from "@/lib/understanding/link/words";
import { problemKindSchema } from "./kinds";
import { WORDS } from "./words";

function readProblem(heard: Heard): Read {
  const kind = problemKindSchema.safeParse(heard.topic).data;
  const isOfAnOrder = isAfterBuying(heard) || says(heard.words, WORDS.ofAnOrder);
  if (kind === "damaged" && !isOfAnOrder) {
    // Something old that has broken is a need, or only the reason for one.
    return heard.others.length > 0 ? { as: "remark" } : { as: "search_products", topic: "need" };
  }
  if ((kind === "missing" || kind === "wrong") && !isOfAnOrder && isPursuing(heard, "shopping")) return null;
  if (kind === "failed" && !isAfterBuying(heard))
    return { type: "get_help", topic: "billing_problem", about: truncate(heard.text, 500) };
  const forStaff = heard.parts.some(({ intent }) => intent === "request_human") || undefined;
  return {
    type: "order_problem",
    ...anOrderIn(heard),
    kind,
    goods: goodsIn(heard),
    about: truncate(heard.text, 500),
    forStaff,
  };
}

const STORIES = ["remark", "complaint", "track_order", "request_human"];

export const READS: Reads = {
  readers: { order_problem: readProblem, billing_problem: readProblem },
  continues(earlier, later) {
    // Of two tellings, the one that says what kind of problem it is leads.
    if (intentOf(earlier) === "order_problem" && intentOf(later) === "order_problem")
      return earlier.labels[0]?.topic ? earlier : later;
    return (
      leaderOf(earlier, later, "billing_problem", [...STORIES, "billing_problem", "request_refund", "order_problem"]) ||
      leaderOf(earlier, later, "order_problem", STORIES)
    );
  },
};
