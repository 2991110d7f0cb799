import type { HandoffFlows } from "@/lib/assistant/flows/flow";
import { turnFailed as apology, notHelping, staffAnswering } from "@/lib/assistant/replies/support/handoff";
import { countOf } from "@/lib/core/text";
import { WITH_STAFF } from "./support-goal";

export const unhelped: HandoffFlows["unhelped"] = async ({ count }, { paused }, call) => {
  if (paused.caseId || count < (await call("read_escalation_rules", null)).value.unhelpfulTurns) return {};
  const title = `${countOf(count, "unhelpful answer")} in a row`;
  const handoff = await call("open_case", { rule: "repeated_failure", title });
  return handoff.value.opened ? { say: [notHelping({ handoff })], goals: [WITH_STAFF] } : {};
};

/** It changes no goal, since a limit on goals or state may be what failed. */
export const turnFailed: HandoffFlows["turnFailed"] = async (_, __, call) => {
  const handoff = await call("open_case", {
    rule: "turn_failed",
    title: "A message could not be answered",
    priority: "high",
  });
  return { say: [apology({ handoff })], keepsQuestion: true };
};

export const staffOnly: HandoffFlows["staffOnly"] = async (_, { paused }, call) => {
  if (paused.caseId) return { failure: "switched_off" };
  const handoff = await call("open_case", { rule: "staff_only", title: "Sent while the assistant was off" });
  return { say: [staffAnswering({ handoff })], goals: [WITH_STAFF], failure: "switched_off" };
};
