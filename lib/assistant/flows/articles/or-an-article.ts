import type { Step } from "@/lib/assistant/flows/flow";
import { storeAnswer } from "@/lib/assistant/replies/articles/store-answer";
import { type CallTool, within } from "@/lib/assistant/tools/call";
import type { Failure } from "@/lib/core/vocabulary/failures";

const UNANSWERED: readonly Failure[] = ["no_answer", "no_results", "unknown_reference"];
/** More than a store question needs, since these words were taken for something else. */
const LEAST_MATCH = 0.65;

/** Where the catalogue has no answer, staff may have written one: "are the boards waxed?", "gift cards". */
export async function orAnArticle(step: Step, question: string, call: CallTool): Promise<Step> {
  if (!step.failure || !UNANSWERED.includes(step.failure)) return step;
  const found = await call("find_store_answers", { question });
  const answer = found.value.answers.find(({ source, match }) => source.kind === "article" && match >= LEAST_MATCH);
  return answer ? { say: [storeAnswer({ answer: within(found, answer) })], aside: true } : step;
}
