import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import { set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { within } from "@/lib/engine/fact";
import { type CallTool, joinSteps, type Step, write } from "@/lib/engine/flow";
import { holdChat } from "@/lib/features/handoff";
import { t } from "./messages";
import { type OrderTask, type TaskGoal, taskAt } from "./order-task";
import {
  askForCode,
  codeAccepted,
  codeNotSent,
  codeOnItsWay,
  codeRefused,
  storeAway,
  tooManyCodes,
} from "./replies/find-order";

export function withoutProof<Task extends OrderTask>({
  email: _,
  code: __,
  codeSent: ___,
  proven: ____,
  ...task
}: Task): Task {
  return task as Task;
}

/** An empty email stands for "ask me for it". */
export function waitForEmail(taskGoal: TaskGoal, task: OrderTask): Step {
  const command = withoutProof(task);
  return {
    patches: [set("question", { topic: "order_email", fill: { command, field: "email", expects: "email" } })],
    goals: taskAt(taskGoal, "email", { ...command, email: "" }),
  };
}

function waitForCode(taskGoal: TaskGoal, task: OrderTask): Step {
  const command = { ...withoutProof(task), email: task.email, codeSent: true };
  return {
    patches: [set("question", { topic: "order_code", fill: { command, field: "code", expects: "code" } })],
    goals: taskAt(taskGoal, "code", command),
  };
}

function otherWays(task: OrderTask): Choice[] {
  const command = withoutProof(task);
  return [
    choice(t("button.sendNewCode"), { ...command, email: task.email ?? "" }),
    ...(task.email ? [choice(t("button.useAnotherEmail"), { ...command, email: "" })] : []),
  ];
}

function asProven(task: OrderTask): Command[] {
  return [{ ...withoutProof(task), proven: true }];
}

type Outcomes = { options: Choice[]; waiting: Step; proven(email: string): Step };

/** Checks a one-time code, whatever it was sent for. `waiting` asks for it again. */
export async function takeCode(
  code: string | undefined,
  { options, waiting, proven }: Outcomes,
  call: CallTool,
): Promise<Step> {
  // Anything else is no guess, and does not count as a wrong one.
  const typed = code?.match(/(?<!\d)\d{3}[ -]?\d{3}(?!\d)/)?.[0];
  if (!typed) return { ...waiting, say: [askForCode(options)] };

  const checked = await call("judge_code", { typed });
  const writes = [write("enter_code", { typed, ...checked.value })];
  if (checked.value.outcome === "proven")
    return joinSteps({ say: [codeAccepted({ checked })], writes }, proven(checked.value.email));
  const why = checked.value.outcome;
  if (why !== "too_many") {
    const say = [codeRefused({ checked }, { why, options })];
    return { ...waiting, say, writes, failure: "invalid_input" };
  }
  const held = await holdChat({ rule: "wrong_codes", title: "Too many wrong email codes", hold: "security" }, call);
  return joinSteps({ say: [tooManyCodes({ checked })], writes, failure: "not_allowed" }, held);
}

/** Takes the next step of proving an email: sends its code, or checks the one that came back. */
export async function proveEmail(taskGoal: TaskGoal, task: OrderTask, call: CallTool): Promise<Step> {
  if (task.code !== undefined || task.codeSent) {
    const waiting = waitForCode(taskGoal, task);
    return takeCode(task.code, { options: otherWays(task), waiting, proven: () => ({ next: asProven(task) }) }, call);
  }
  const sent = await call("check_order_email", { email: task.email ?? "" });
  if (!sent.value.ok) {
    if (sent.value.kind === "unavailable")
      return { ...waitForEmail(taskGoal, task), say: [storeAway({ read: sent })], failure: "store_away" };
    const failure = sent.value.kind === "rate_limited" ? "limit_reached" : "invalid_input";
    return { ...waitForEmail(taskGoal, task), say: [codeNotSent({ refusal: within(sent, sent.value) })], failure };
  }
  const { email, proven } = sent.value.value;
  if (proven) return { next: asProven(task) };
  return {
    ...waitForCode(taskGoal, task),
    say: [codeOnItsWay({ sent }, otherWays(task))],
    writes: [write("send_order_code", { email })],
  };
}
