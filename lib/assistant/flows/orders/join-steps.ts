import type { Step } from "@/lib/assistant/flows/flow";

/** One step that does both, in order. Where they differ, the second has the last word. */
export function joinSteps(first: Step, second: Step): Step {
  return {
    ...first,
    ...second,
    say: [...(first.say ?? []), ...(second.say ?? [])],
    patches: [...(first.patches ?? []), ...(second.patches ?? [])],
    goals: [...(first.goals ?? []), ...(second.goals ?? [])],
  };
}
