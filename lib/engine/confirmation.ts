import { present, type Refusal, type Result } from "@/lib/core/result";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { type Fact, within } from "./fact";
import {
  type ActionName,
  type CallTool,
  type Flow,
  joinSteps,
  type RequestOf,
  type Step,
  type Write,
  write,
} from "./flow";
import {
  actionChanged,
  actionDismissed,
  actionExpired,
  actionNotMatched,
  actionPaused,
  actionRefused,
  actionSwitchedOff,
  actionsEnded,
} from "./replies";

/** Reads what an action would bind. It is proposed only if the step then has `proposing` among its writes. */
export function prepareAction<Name extends ActionName>(
  call: CallTool,
  kind: Name,
  request: RequestOf<Name>,
): Promise<Fact<Result<Proposal>>> {
  return call("prepare_action", { kind, request });
}

export function proposing({ actionId }: Proposal): Write {
  return write("propose_action", { actionId });
}

/** For a buyer who gives up in words. */
export function withdrawing(actionIds: string[]): Write[] {
  return actionIds.map((actionId) => write("end_action", { actionId, event: "dismiss", why: "abandoned" }));
}

/** The answer to a refused proposal, where its flow has nothing more particular to say. */
export function proposalRefused(refusal: Fact<Refusal>): Step {
  if (refusal.value.code === "switched_off")
    return { say: [actionSwitchedOff({ verdict: refusal })], failure: "switched_off" };
  if (refusal.value.code === "paused") return { say: [actionPaused({ verdict: refusal })], failure: "paused" };
  return { say: [actionRefused({ refusal })], failure: "not_allowed" };
}

/** Says what came of the buyer's confirmation or dismissal. */
export const answerVerdict: Flow<"confirm" | "dismiss"> = async (tap, scene, call, assistant) => {
  const fact = await call(tap === "confirm" ? "settle_action" : "read_dismissal", null);
  const result = fact.value;
  if (result.verdict === "unknown")
    return { say: [actionNotMatched()], failure: "unknown_reference", outcome: "same_question" };
  const flow = present(assistant.actionFlows[result.kind], `the flow of ${result.kind}`);
  const { actionId, request } = result;
  const verdict = within(fact, result);
  switch (result.verdict) {
    case "completed": {
      const completion = { request, outcome: within(fact, result.outcome), repeated: result.repeated };
      return flow.completed(completion, scene, call, assistant);
    }
    case "submitted":
      return assistant.hooks.submitted({ ...result, goal: flow.goal }, scene, call, assistant);
    case "invalidated":
      return {
        say: [actionChanged({ verdict: within(fact, result) })],
        failure: "action_invalidated",
        next: [flow.again(request)],
      };
    case "expired":
      return { say: [actionExpired({ verdict })], failure: "action_expired", next: [flow.again(request)] };
    case "cancelled": {
      const writes = tap === "dismiss" ? [write("end_action", { actionId, event: "dismiss", why: "dismissed" })] : [];
      const step = (await flow.dismissed?.(request, scene, call, assistant)) ?? {};
      return joinSteps({ say: [actionDismissed({ verdict })], writes }, step);
    }
    case "wrong_digest":
      return { say: [actionNotMatched()], failure: "wrong_digest", outcome: "same_question" };
    case "switched_off":
      return { say: [actionSwitchedOff({ verdict })], failure: "switched_off" };
    case "paused":
      return { say: [actionPaused({ verdict })], failure: "paused" };
  }
};

/** Ends each turn that began with open actions, so that a cart edit or a hold invalidates those that it touches. */
export const recheckActions: Flow<null> = async (_, { pending }, call) => {
  const checked = await call("check_actions", { actionIds: pending.map(({ actionId }) => actionId) });
  const { endings, lapses } = checked.value;
  return {
    say: lapses.length > 0 ? [actionsEnded({ lapses: within(checked, lapses) })] : [],
    writes: endings.map((ending) => write("end_action", ending)),
  };
};
