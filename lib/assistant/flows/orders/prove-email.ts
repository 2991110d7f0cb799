import type { Step } from "@/lib/assistant/flows/flow";
import { holdChat } from "@/lib/assistant/flows/support/hold";
import {
  askForCode,
  codeAccepted,
  codeNotSent,
  codeOnItsWay,
  codeRefused,
  tooManyCodes,
} from "@/lib/assistant/replies/orders/find-order";
import { type CallTool, within } from "@/lib/assistant/tools/call";
import { choice } from "@/lib/core/vocabulary/choices";
import { set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { joinSteps } from "./join-steps";
import { type OrderTask, taskAt } from "./order-task";

/** `proven` carries what to say before going on. Otherwise the step is the whole answer. */
export type Proof = { proven: boolean; step: Step };

export function withoutProof<Task extends OrderTask>({ email: _, code: __, codeSent: ___, ...task }: Task): Task {
  return task as Task;
}

/** An empty email stands for "ask me for it". */
export function waitForEmail(task: OrderTask): Step {
  const command = withoutProof(task);
  return {
    patches: [set("question", { topic: "order_email", fill: { command, field: "email", expects: "email" } })],
    goals: taskAt("email", { ...command, email: "" }),
  };
}

function waitForCode(task: OrderTask): Step {
  const command = { ...withoutProof(task), email: task.email, codeSent: true };
  return {
    patches: [set("question", { topic: "order_code", fill: { command, field: "code", expects: "code" } })],
    goals: taskAt("code", command),
  };
}

function otherWays(task: OrderTask): Choice[] {
  const command = withoutProof(task);
  return [
    choice("Send a new code", { ...command, email: task.email ?? "" }),
    ...(task.email ? [choice("Use another email", { ...command, email: "" })] : []),
  ];
}

async function checkCode(task: OrderTask, call: CallTool): Promise<Proof> {
  const options = otherWays(task);
  // Anything else is no guess, and does not count as a wrong one.
  const typed = task.code?.match(/(?<!\d)\d{3}[ -]?\d{3}(?!\d)/)?.[0];
  if (!typed) return { proven: false, step: { ...waitForCode(task), say: [askForCode(options)] } };
  const checked = await call("check_order_code", { typed });
  const why = checked.value.outcome;
  if (why === "proven") return { proven: true, step: { say: [codeAccepted({ checked })] } };
  if (why !== "too_many") {
    const say = [codeRefused({ checked }, { why, options })];
    return { proven: false, step: { ...waitForCode(task), say, failure: "invalid_input" } };
  }
  const held = await holdChat({ rule: "wrong_codes", title: "Too many wrong email codes", hold: "security" }, call);
  return { proven: false, step: joinSteps({ say: [tooManyCodes({ checked })], failure: "not_allowed" }, held) };
}

/** Takes the next step of proving an email: sends its code, or checks the one that came back. */
export async function proveEmail(task: OrderTask, call: CallTool): Promise<Proof> {
  if (task.code !== undefined || task.codeSent) return checkCode(task, call);
  const sent = await call("send_order_code", { email: task.email ?? "" });
  if (!sent.value.ok) {
    const failure = sent.value.kind === "rate_limited" ? "limit_reached" : "invalid_input";
    const say = [codeNotSent({ refusal: within(sent, sent.value) })];
    return { proven: false, step: { ...waitForEmail(task), say, failure } };
  }
  if (sent.value.value.proven) return { proven: true, step: {} };
  return { proven: false, step: { ...waitForCode(task), say: [codeOnItsWay({ sent }, otherWays(task))] } };
}
