import type { ActionFlow, ActionFlows, Step } from "@/lib/assistant/flows/flow";
import {
  actionChanged,
  actionDismissed,
  actionExpired,
  actionNotMatched,
  actionPaused,
  actionSwitchedOff,
} from "@/lib/assistant/replies/actions";
import { type CallTool, within } from "@/lib/assistant/tools/call";
import type { ActionKindName } from "@/lib/core/vocabulary/action";
import type { Scene } from "@/lib/core/vocabulary/decision";

/** Settles the buyer's confirmation or dismissal, and says what came of it. */
export async function answerVerdict(flows: ActionFlows, scene: Scene, call: CallTool): Promise<Step> {
  const fact = await call("settle_action", null);
  const result = fact.value;
  if (result.verdict === "unknown")
    return { say: [actionNotMatched()], failure: "unknown_reference", keepsQuestion: true };
  const flow: ActionFlow<ActionKindName> = flows[result.kind] as ActionFlow<ActionKindName>;
  const { request } = result;
  const verdict = within(fact, result);

  switch (result.verdict) {
    case "completed":
      return flow.completed({ request, outcome: within(fact, result.outcome), repeated: result.repeated }, scene, call);
    case "invalidated":
      return {
        say: [actionChanged({ verdict: within(fact, result) })],
        failure: "action_invalidated",
        next: [flow.again(request)],
      };
    case "expired":
      return { say: [actionExpired({ verdict })], failure: "action_expired", next: [flow.again(request)] };
    case "cancelled": {
      const step = (await flow.dismissed?.(request, scene, call)) ?? {};
      return { ...step, say: [actionDismissed({ verdict }), ...(step.say ?? [])] };
    }
    case "wrong_digest":
      return { say: [actionNotMatched()], failure: "wrong_digest", keepsQuestion: true };
    case "switched_off":
      return { say: [actionSwitchedOff({ verdict })], failure: "switched_off" };
    case "paused":
      return { say: [actionPaused({ verdict })], failure: "paused" };
  }
}
