import { isDeepStrictEqual } from "node:util";
import type { Flow, Step } from "@/lib/assistant/flows/flow";
import type { Flows } from "@/lib/assistant/flows/registry";
import { SubjectPaused } from "@/lib/assistant/tools/call";
import { LIMITS } from "@/lib/core/limits";
import type { Command } from "@/lib/core/vocabulary/command";
import { set } from "@/lib/core/vocabulary/patches";
import type { Progress } from "./progress";

/** These would act on the wrong cart if they ran before an open question about it was answered. */
const NEED_THE_CART: readonly Command["type"][] = [
  "add_to_cart",
  "change_cart",
  "remove_from_cart",
  "view_cart",
  "checkout",
  "give_address",
];

/** A flow that meets a paused subject is dropped, and the rest of the message is still served. */
export async function runGuarded<Trigger>(
  progress: Progress,
  flows: Flows,
  flow: Flow<Trigger>,
  trigger: Trigger,
): Promise<Step> {
  try {
    return await progress.run(flow, trigger);
  } catch (error) {
    if (!(error instanceof SubjectPaused)) throw error;
    return progress.run(flows.handoff.subjectPaused, { subjects: error.subjects });
  }
}

/** Runs commands in order, each on what the last one left, with those that flows hand on. */
export async function runCommands(progress: Progress, flows: Flows, commands: Command[]): Promise<void> {
  const { question } = progress.start.state;
  const answers = [question?.yes, ...(question?.options ?? []).map(({ command }) => command)];
  const waiting = [...(question?.afterwards ?? [])];
  let queue = commands;
  while (queue[0]) {
    const [command, ...rest] = queue as [Command, ...Command[]];
    if (progress.commands.length > LIMITS.commandsPerTurn * 4) throw new Error("Flows hand commands on without end");
    progress.commands.push(command);
    const step = await runGuarded(progress, flows, flows.commands[command.type] as Flow<Command>, command);
    if (step.ends) return;
    const isAnswer =
      answers.some((answer) => isDeepStrictEqual(answer, command)) || command.type === question?.fill?.command.type;
    const resumed = isAnswer ? waiting.splice(0) : [];
    queue = [...(step.next ?? []), ...resumed, ...rest];
    if (!step.waits) continue;
    const afterwards = queue.filter(({ type }) => NEED_THE_CART.includes(type));
    queue = queue.filter((each) => !afterwards.includes(each));
    if (progress.state.question && afterwards.length > 0)
      progress.patch(set("question", { ...progress.state.question, afterwards }));
  }
}
