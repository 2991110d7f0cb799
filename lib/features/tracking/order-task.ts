import type { Result } from "@/lib/core/result";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { GoalChange, GoalKind } from "@/lib/core/vocabulary/goals";
import { clear } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { proposalRefused, proposing } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import { joinSteps, type Step } from "@/lib/engine/flow";
import { cannotChange, checkAndConfirm, personAbout } from "./replies/order-task";

/** Something to do with an order that was placed. The command carries all that has been settled so far. */
export type OrderTask<Each = Command> = Each extends unknown ? ("codeSent" extends keyof Each ? Each : never) : never;
/** The goal under which one type of task is worked on. One that `takesWhole` never asks which item is meant. */
export type TaskGoal = { kind: GoalKind; label(): string; takesWhole?: true };
export type NumberedTask<Task extends OrderTask = OrderTask> = Task & { orderNumber: string };

export type Option = { label: string; command: Command };

export function asChoices(options: Option[]): Choice[] {
  return options.map(({ label, command }) => choice(label, command));
}

/** Running `task` again must bring the buyer back to this step, and send nothing. */
export function taskAt({ kind, label }: TaskGoal, step: string, task: OrderTask): GoalChange[] {
  return [{ op: "pursue", kind, label, checkpoint: { step, resume: task } }];
}

/** The task of this type that is open on this order, as it was left. */
export function taskInHand<Task extends NumberedTask>(
  { kind }: TaskGoal,
  { type, orderNumber }: Task,
  { goals }: Scene,
): Task | undefined {
  const resume = goals.find((goal) => goal.kind === kind)?.checkpoint.resume;
  return resume?.type === type && "orderNumber" in resume && resume.orderNumber === orderNumber
    ? (resume as Task)
    : undefined;
}

/** Ends the task. One that is answered at once is still recorded, under whatever it interrupted. */
export function taskEnded(
  taskGoal: TaskGoal,
  task: OrderTask,
  op: "complete" | "abandon",
  { goals }: Scene,
  step: Step,
): Step {
  const { kind } = taskGoal;
  const wasAsking = goals.some((goal) => goal.kind === kind);
  return joinSteps(
    {
      patches: wasAsking ? [clear("question")] : [],
      goals: [...taskAt(taskGoal, "ended", task), { op, kind }],
      outcome: "aside",
    },
    step,
  );
}

/** Shows the summary with `options` under it, or says why there is none. */
export function taskProposed(
  taskGoal: TaskGoal,
  task: NumberedTask,
  proposed: Fact<Result<Proposal>>,
  scene: Scene,
  options: Choice[] = [],
): Step {
  if (proposed.value.ok)
    return {
      say: [checkAndConfirm({ proposal: within(proposed, proposed.value.value) }, options)],
      writes: [proposing(proposed.value.value)],
      goals: taskAt(taskGoal, "summary", task),
    };
  const refusal = within(proposed, proposed.value);
  const step = proposalRefused(refusal);
  const say = [cannotChange({ refusal }, [...options, personAbout(task.orderNumber)])];
  return taskEnded(taskGoal, task, "abandon", scene, step.failure === "not_allowed" ? { ...step, say } : step);
}

/** After the buyer's tap. A second tap on the same button closes nothing that has been opened since. */
export function taskSettled(kind: GoalKind, op: "complete" | "abandon", repeated = false): Step {
  return repeated ? { outcome: "same_question" } : { goals: [{ op, kind }], outcome: "aside" };
}
