import { LIMITS } from "@/lib/core/limits";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Discovery, Scene } from "@/lib/core/vocabulary/decision";
import type { Failure } from "@/lib/core/vocabulary/failures";
import { type Goal, isOpen } from "@/lib/core/vocabulary/goals";
import { applyPatch, type Patch, type RejectedPatch } from "@/lib/core/vocabulary/patches";
import type { State } from "@/lib/core/vocabulary/state";
import { changeGoals } from "./change-goals";
import type { Assistant } from "./feature";
import type { CallTool, Flow, Step, Write } from "./flow";
import { languagesOf } from "./scene-speech";
import type { TemplateUse } from "./template";

/** A step asked for what the rules forbid. Nothing that the turn decided is written, and it is answered as a failure. */
export class StepRefused extends Error {
  override name = "StepRefused";
  constructor(
    readonly failure: Failure,
    readonly rejected: RejectedPatch[] = [],
  ) {
    super(`A step was refused: ${failure}`);
  }
}

/** How a decision reaches the shop: live, or from the record of an earlier turn. */
export type Tools = { call: CallTool; stage(write: Write): Promise<unknown> };

/** A decision in the making: the steps taken so far, applied to the scene that the turn began with. */
export class Progress {
  state: State;
  goals: Goal[];
  failure: Failure | null = null;
  discovery: Discovery | null = null;
  readonly steps: Step[] = [];
  readonly commands: Command[] = [];
  readonly patches: Patch[] = [];
  readonly say: TemplateUse[] = [];
  /** Each tool run so far, with the goal that its step worked on. */
  readonly runGoals = new Map<string, string | null>();
  readonly writes: (Write & { goalId: string | null })[] = [];
  private goalsOpened = 0;

  constructor(
    readonly start: Scene,
    readonly assistant: Assistant,
    private readonly tools: Tools,
  ) {
    this.state = start.state;
    this.goals = start.goals;
  }

  get scene(): Scene {
    return { ...this.start, state: this.state, goals: this.goals.filter(isOpen) };
  }

  get changedGoals(): Goal[] {
    return this.goals.filter((goal) => !this.start.goals.includes(goal));
  }

  /** Runs a flow on the scene as it now stands, and takes its step unless that is `unwanted`. */
  async run<Trigger>(flow: Flow<Trigger>, trigger: Trigger, unwanted?: (step: Step) => boolean): Promise<Step> {
    const runs: string[] = [];
    const step = await flow(
      trigger,
      this.scene,
      async (name, input) => {
        const fact = await this.tools.call(name, input);
        runs.push(fact.run);
        return fact;
      },
      this.assistant,
    );
    if (unwanted?.(step)) return step;
    const goalId = this.take(step);
    for (const run of runs) this.runGoals.set(run, goalId);
    for (const write of step.writes ?? []) {
      await this.tools.stage(write);
      this.writes.push({ ...write, goalId });
    }
    this.steps.push(step);
    return step;
  }

  /** Returns the goal that the step worked on. */
  take({ patches = [], goals = [], say = [], failure, discovery }: Omit<Step, "writes">): string | null {
    for (const patch of patches) this.patch(patch);
    let goalId: string | null = null;
    for (const change of goals) {
      const changed = changeGoals(this.goals, change, {
        position: this.start.position,
        kinds: this.assistant.goals,
        languages: languagesOf(this.start),
        newId: () => `goal_${this.start.seed}${this.goalsOpened++}`,
      });
      this.goals = changed.goals;
      goalId ??= changed.id;
    }
    if (this.goals.filter(isOpen).length > LIMITS.openGoals) throw new StepRefused("limit_reached");
    this.say.push(...say);
    this.failure ??= failure ?? null;
    this.discovery = discovery ?? this.discovery;
    return goalId;
  }

  patch(patch: Patch): void {
    const result = applyPatch(this.state, patch);
    if ("rejected" in result)
      throw new StepRefused(result.rejected.reason === "too_large" ? "state_too_large" : "patch_rejected", [
        result.rejected,
      ]);
    this.state = result.state;
    this.patches.push(patch);
  }
}
