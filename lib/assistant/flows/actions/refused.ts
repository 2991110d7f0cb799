import type { Step } from "@/lib/assistant/flows/flow";
import { actionPaused, actionRefused, actionSwitchedOff } from "@/lib/assistant/replies/actions";
import type { Fact } from "@/lib/assistant/tools/call";
import type { Refusal } from "@/lib/core/result";

/** The answer to a refused proposal, where its flow has nothing more particular to say. */
export function proposalRefused(refusal: Fact<Refusal>): Step {
  if (refusal.value.code === "switched_off")
    return { say: [actionSwitchedOff({ verdict: refusal })], failure: "switched_off" };
  if (refusal.value.code === "paused") return { say: [actionPaused({ verdict: refusal })], failure: "paused" };
  return { say: [actionRefused({ refusal })], failure: "not_allowed" };
}
