import { isDeepStrictEqual } from "node:util";
import { present } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene, Trigger } from "@/lib/core/vocabulary/decision";
import { FAILURES, MAY_BE_MISREAD } from "@/lib/core/vocabulary/failures";
import { isOpen, resumable } from "@/lib/core/vocabulary/goals";
import { clear, set } from "@/lib/core/vocabulary/patches";
import { type Composed, compose } from "./compose";
import { answerVerdict, recheckActions } from "./confirmation";
import type { Assistant } from "./feature";
import type { Flow } from "./flow";
import { pagePatches, patchesAfterTap } from "./product-page";
import { Progress, type Tools } from "./progress";
import { quotationPatches } from "./quotation";
import { offerToGoOn, turnRefused } from "./replies";
import { runCommands, runGuarded } from "./run-commands";

export type Decided = Composed & { mayBeMisread: boolean } & Pick<
    Progress,
    "state" | "changedGoals" | "failure" | "discovery" | "commands" | "patches" | "runGoals" | "writes"
  >;

async function respond(progress: Progress, trigger: Trigger): Promise<void> {
  const { assistant, start } = progress;
  const { hooks, signals } = assistant;
  const { paused, flags } = start;
  const follow = async <T>(flow: Flow<T>, about: T): Promise<void> =>
    runCommands(progress, (await runGuarded(progress, flow, about)).next ?? []);

  if (trigger.kind === "annotation") return;
  if (trigger.kind === "signal")
    return follow(present(signals[trigger.signal.type], `the flow of ${trigger.signal.type}`), trigger.signal);
  if (trigger.kind === "failed") {
    progress.take({ failure: trigger.failure });
    return trigger.failure === "internal_error"
      ? follow(hooks.turnFailed, null)
      : void progress.take({ say: [turnRefused(trigger.failure)] });
  }
  if (paused.hold) return follow(hooks.held, { commands: "commands" in trigger ? trigger.commands : [] });
  if (trigger.kind === "inert") return void progress.take({ failure: "paused" });
  if (flags.staffOnly) return follow(hooks.staffOnly, null);
  if (!("commands" in trigger)) return follow(answerVerdict, trigger.kind);
  const commands = hooks.meantForAssistant(trigger, start, assistant);
  if (trigger.kind === "words" && commands.length > 0)
    progress.take({ patches: start.quoted ? quotationPatches(start) : pagePatches(start, assistant) });
  await runCommands(progress, commands);
  if (trigger.kind === "tap") progress.take({ patches: patchesAfterTap(start, progress.state) });
}

/** Only the web can show a form. Elsewhere its fields are asked for one by one. */
async function replaceForm(progress: Progress): Promise<void> {
  if (progress.start.channel === "web") return;
  const surfaces = progress.say.flatMap((use) => use.render().surfaces ?? []);
  const form = surfaces.findLast((surface) => surface.kind === "form");
  if (form) await progress.run(progress.assistant.hooks.formNotShown, form);
}

/** A question lasts until it is answered or the buyer moves on. After a digression, going on is offered once. */
function settleQuestion(progress: Progress, trigger: Trigger): void {
  const { steps, start } = progress;
  const { question } = progress.state;
  if (progress.patches.some(({ path }) => path === "question") && question) {
    progress.patch(set("question", { ...question, askedAt: start.position }));
    return;
  }
  const movedOn =
    trigger.kind !== "signal" &&
    steps.some(({ outcome = "moved_on", next }) => ["moved_on", "stopped"].includes(outcome) && !next?.length);
  if (question && movedOn) progress.patch(clear("question"));

  const finishedChild = progress.changedGoals.some(
    (goal) => progress.assistant.goals[goal.kind]?.child && !isOpen(goal),
  );
  if (steps.at(-1)?.outcome !== "aside" && !(finishedChild && trigger.kind !== "signal")) return;
  // While staff are talking, an offer would take the buyer's next "yes" away from them.
  if (start.paused.hold || start.paused.staffRepliedAt !== null) return;
  const [goal] = resumable(progress.goals);
  if (!goal || goal.offered || goal.touchedAt === start.position) return;
  const yes: Command = { type: "resume", goalId: goal.id };
  progress.take({
    say: [offerToGoOn(goal)],
    goals: [{ op: "offer", kind: goal.kind, key: goal.key }],
    // The interrupted question can still be answered directly.
    patches: [
      set("question", { ...progress.state.question, topic: "go_on", yes, no: undefined, askedAt: start.position }),
    ],
  });
}

/**
 * Neither a miss nor a help: asking which of several is meant, unless it is the same choice as before or none is
 * offered, and refusing a one-time code, since too many of those place a hold.
 */
function keepsCount({ failure, start, state }: Progress): boolean {
  if (failure === "invalid_input") return start.state.question?.fill?.expects === "code";
  const [before, now] = [start.state, state].map(({ question }) => question?.options?.map(({ label }) => label));
  return failure === "ambiguous_reference" && now !== undefined && !isDeepStrictEqual(before, now);
}

async function countMisses(progress: Progress, trigger: Trigger): Promise<void> {
  const { steps, failure, state } = progress;
  if (trigger.kind === "signal" || (steps.length === 0 && failure === null) || keepsCount(progress)) return;
  const isMiss = failure ? FAILURES[failure].miss : steps.every(({ givesNothing }) => givesNothing);
  const count = isMiss ? state.unhelped + 1 : 0;
  if (count !== state.unhelped) progress.patch(set("unhelped", count));
  if (count > 0 && failure !== "internal_error") await progress.run(progress.assistant.hooks.missed, { count });
}

/** One turn's decision. All that it learns comes from tools, so recorded results replay it exactly. */
export async function decide(trigger: Trigger, scene: Scene, tools: Tools, assistant: Assistant): Promise<Decided> {
  const progress = new Progress(scene, assistant, tools);
  await respond(progress, trigger);
  const mayBeMisread = progress.failure
    ? MAY_BE_MISREAD.includes(progress.failure)
    : progress.steps.length > 0 && progress.steps.every(({ givesNothing }) => givesNothing);
  await replaceForm(progress);
  settleQuestion(progress, trigger);
  await countMisses(progress, trigger);
  // Not after a failure: whatever broke the turn might break this too, and the failure must be told.
  if (scene.pending.length > 0 && trigger.kind !== "failed" && trigger.kind !== "annotation")
    await progress.run(recheckActions, null);
  const activeGoals = progress.goals
    .filter(({ status }) => status === "active" || status === "blocked")
    .map(({ id }) => id);
  if (!isDeepStrictEqual(activeGoals, progress.state.activeGoals)) progress.patch(set("activeGoals", activeGoals));

  const { state, changedGoals, failure, discovery, commands, patches, runGoals, writes } = progress;
  return {
    ...compose(progress.say, new Set(runGoals.keys())),
    mayBeMisread,
    state,
    changedGoals,
    failure,
    discovery,
    commands,
    patches,
    runGoals,
    writes,
  };
}
