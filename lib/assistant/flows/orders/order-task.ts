import { proposalRefused } from "@/lib/assistant/flows/actions/refused";
import type { Step } from "@/lib/assistant/flows/flow";
import { cannotChange, checkAndConfirm, personAbout } from "@/lib/assistant/replies/orders/order-changes";
import { type Fact, type OutputOf, within } from "@/lib/assistant/tools/call";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { GoalChange, GoalKind } from "@/lib/core/vocabulary/goals";
import { clear } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { joinSteps } from "./join-steps";

const TASKS = {
  track_order: { kind: "tracking", label: "tracking your order" },
  cancel_order: { kind: "cancellation", label: "cancelling your order" },
  request_refund: { kind: "refund", label: "your refund request" },
  change_address: { kind: "address_change", label: "changing your order's address" },
} as const satisfies Record<string, { kind: GoalKind; label: string }>;

/** Something to do with an order that was placed. The command carries all that has been settled so far. */
export type OrderTask = CommandOf<keyof typeof TASKS>;
export type NumberedTask<Task extends OrderTask = OrderTask> = Task & { orderNumber: string };

export type Option = { label: string; command: Command };

export function isOrderTask(command: Command | undefined): command is OrderTask {
  return command !== undefined && command.type in TASKS;
}

export function asChoices(options: Option[]): Choice[] {
  return options.map(({ label, command }) => choice(label, command));
}

/** Running `task` again must bring the buyer back to this step, and send nothing. */
export function taskAt(step: string, task: OrderTask): GoalChange[] {
  return [{ op: "pursue", ...TASKS[task.type], checkpoint: { step, resume: task } }];
}

/** Ends the task. One that is answered at once is still recorded, under whatever it interrupted. */
export function taskEnded(task: OrderTask, op: "complete" | "abandon", { goals }: Scene, step: Step): Step {
  const { kind } = TASKS[task.type];
  const wasAsking = goals.some((goal) => goal.kind === kind);
  return joinSteps(
    { patches: wasAsking ? [clear("question")] : [], goals: [...taskAt("ended", task), { op, kind }], aside: true },
    step,
  );
}

/** Shows the summary with `options` under it, or says why there is none. */
export function taskProposed(
  task: NumberedTask,
  proposed: Fact<OutputOf<"propose_action">>,
  scene: Scene,
  options: Choice[] = [],
): Step {
  if (proposed.value.ok)
    return {
      say: [checkAndConfirm({ proposal: within(proposed, proposed.value.value) }, options)],
      goals: taskAt("summary", task),
    };
  const refusal = within(proposed, proposed.value);
  const step = proposalRefused(refusal);
  const say = [cannotChange({ refusal }, [...options, personAbout(task.orderNumber)])];
  return taskEnded(task, "abandon", scene, step.failure === "not_allowed" ? { ...step, say } : step);
}

/** After the buyer's tap. A second tap on the same button closes nothing that has been opened since. */
export function taskSettled(kind: GoalKind, op: "complete" | "abandon", repeated = false): Step {
  return repeated ? { keepsQuestion: true } : { goals: [{ op, kind }], aside: true };
}
