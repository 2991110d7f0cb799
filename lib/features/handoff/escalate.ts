import { countOf } from "@/lib/core/text";
import { type GoalChange, SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import type { Fact } from "@/lib/engine/fact";
import type { Hooks } from "@/lib/engine/feature";
import { type CallTool, type DataOf, type OutputOf, type Step, write } from "@/lib/engine/flow";
import type { TemplateUse } from "@/lib/engine/template";
import { t } from "./messages";
import { apology, notHelping, staffAnswering } from "./replies";

const goal = { op: "pursue", kind: SUPPORT_GOAL, label: () => t("goal.talkingToOurTeam") } as const;

export const WITH_STAFF: GoalChange = { ...goal, checkpoint: { step: "with_staff", resume: { type: "help" } } };

export const ON_HOLD: GoalChange = {
  ...goal,
  checkpoint: { step: "on_hold", resume: { type: "help" } },
  blockers: [{ code: "hold", detail: "Waiting for an administrator to release the hold" }],
};

/** Opens the conversation's case or adds to it, and says so in the words of `tell`. */
export async function escalate(
  escalation: DataOf<"open_case">,
  tell: (facts: { handoff: Fact<OutputOf<"read_handoff">> }) => TemplateUse,
  call: CallTool,
): Promise<Step> {
  const say = [tell({ handoff: await call("read_handoff", null) })];
  return { say, writes: [write("open_case", escalation)], goals: [WITH_STAFF] };
}

export const missed: Hooks["missed"] = async ({ count }, { paused, goals }, call) => {
  const isWithStaff = paused.caseId !== null || goals.some(({ kind }) => kind === SUPPORT_GOAL);
  if (isWithStaff || count < (await call("read_escalation_rules", null)).value.unhelpfulTurns) return {};
  const title = `${countOf(count, "unhelpful answer")} in a row`;
  return escalate({ rule: "repeated_failure", title }, notHelping, call);
};

/** It changes no goal, since a limit on goals or state may be what failed. */
export const turnFailed: Hooks["turnFailed"] = async (_, __, call) => {
  const escalation = { rule: "turn_failed", title: "A message could not be answered", priority: "high" } as const;
  return { ...(await escalate(escalation, apology, call)), goals: [], outcome: "same_question" };
};

export const staffOnly: Hooks["staffOnly"] = async (_, { paused }, call) => {
  const escalation = { rule: "staff_only", title: "Sent while the assistant was off" };
  return { ...(!paused.caseId && (await escalate(escalation, staffAnswering, call))), failure: "switched_off" };
};
