import type { Refusal, Result } from "@/lib/core/result";
import type { Proposal } from "@/lib/core/vocabulary/action";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { GoalChange } from "@/lib/core/vocabulary/goals";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";
import type { Question } from "@/lib/core/vocabulary/state";
import { blockerOf } from "@/lib/engine/blocker";
import { proposalRefused, proposing } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import type { Step } from "@/lib/engine/flow";
import type { SellerView } from "./commands";
import { checkAndConfirm, sellerRefused } from "./replies/account";

type Pursued = Extract<GoalChange, { op: "pursue" }>;

/** `resume` can only be a view, so going on with seller work can never write. */
export function working(goal: Pick<Pursued, "kind" | "key" | "label">, step: string, resume: SellerView): Pursued {
  return { op: "pursue", ...goal, checkpoint: { step, resume } };
}

/** The next words go into `field` of `command`. `no` is for what can be left out. */
export function askFor(
  command: Command,
  field: string,
  expects: NonNullable<Question["fill"]>["expects"],
  no?: Command,
): Patch {
  return set("question", { topic: `seller_${field}`, fill: { command, field, expects }, no });
}

const FAILURES: Partial<Record<Refusal["kind"], Failure>> = {
  invalid: "invalid_input",
  not_found: "unknown_reference",
  too_large: "limit_reached",
  rate_limited: "limit_reached",
};

export function refused(fact: Fact<unknown>, refusal: Refusal): Step {
  const about = within(fact, refusal);
  if (refusal.code === "paused" || refusal.code === "switched_off") return proposalRefused(about);
  return { say: [sellerRefused({ refusal: about })], failure: FAILURES[refusal.kind] ?? "not_allowed" };
}

/** Shows the summary to confirm, or says why there is none and records that on the goal. */
export function proposed(fact: Fact<Result<Proposal>>, goal: Pursued): Step {
  const result = fact.value;
  const patches = [clear("question")];
  if (result.ok)
    return {
      say: [checkAndConfirm({ proposal: within(fact, result.value) })],
      writes: [proposing(result.value)],
      goals: [goal],
      patches,
    };
  const blockers = [blockerOf(result, fact.run)];
  return { ...refused(fact, result), goals: [{ ...goal, blockers }], patches };
}
