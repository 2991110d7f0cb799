import type { TemplateUse } from "@/lib/assistant/replies/template";
import type { CallTool, Fact } from "@/lib/assistant/tools/call";
import type { ActionKindName, OutcomeOf, RequestOf } from "@/lib/core/vocabulary/action";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Discovery, Scene } from "@/lib/core/vocabulary/decision";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { GoalChange, GoalKind } from "@/lib/core/vocabulary/goals";
import type { Patch } from "@/lib/core/vocabulary/patches";
import type { Signal, SignalOf } from "@/lib/core/vocabulary/signal";
import type { Subject } from "@/lib/core/vocabulary/subjects";

/** What a flow decides. It changes nothing itself. */
export type Step = {
  say?: TemplateUse[];
  patches?: Patch[];
  goals?: GoalChange[];
  failure?: Failure;
  /** Run next, in this turn, on the state that this step leaves. */
  next?: Command[];
  /** A finished digression: the open question stays, and the interrupted goal is offered once. */
  aside?: boolean;
  /** The open question stays, though this step did not ask it again. */
  keepsQuestion?: boolean;
  /** It has asked something that the rest of the message may depend on. */
  waits?: boolean;
  /** It has placed a hold, so the rest of the message is not acted on. */
  ends?: boolean;
  discovery?: Discovery;
};

/** Pure but for `call`: the same trigger, scene and tool results always give the same step. */
export type Flow<Trigger> = (trigger: Trigger, scene: Scene, call: CallTool) => Promise<Step>;

export type CommandFlow<Type extends Command["type"]> = Flow<CommandOf<Type>>;
export type SignalFlow<Type extends Signal["type"]> = Flow<SignalOf<Type>>;
export type CommandFlows = { [Type in Command["type"]]: CommandFlow<Type> };
export type SignalFlows = { [Type in Signal["type"]]: SignalFlow<Type> };

/** How the conversation goes on after a confirmation of one kind. */
export type ActionFlow<Name extends ActionKindName> = {
  /** The goal that the action finishes. Dismissing the action leaves it open; abandoning the goal withdraws the action. */
  goal: GoalKind;
  /** `repeated` is a second tap on an action that was done before: show the result again, and change nothing. */
  completed: Flow<{ request: RequestOf<Name>; outcome: Fact<OutcomeOf<Name>>; repeated: boolean }>;
  /** The command that brings a fresh summary. */
  again(request: RequestOf<Name>): Command;
  /** Added after "I haven't done anything". */
  dismissed?: Flow<RequestOf<Name>>;
};
export type ActionFlows = { [Name in ActionKindName]: ActionFlow<Name> };

/** Where the engine turns to people. */
export type HandoffFlows = {
  /** A message, button or confirmation while a mandatory hold stands. `commands` is what it would have asked for. */
  held: Flow<{ commands: Command[] }>;
  /** A tool met a subject that staff have. */
  subjectPaused: Flow<{ subjects: Subject[] }>;
  /** After each turn that helped nobody, with the count in a row. */
  unhelped: Flow<{ count: number }>;
  /** The input failed on every attempt. */
  turnFailed: Flow<null>;
  /** The incident switch sends every message to staff. */
  staffOnly: Flow<null>;
};

/** Stamps something put in front of the buyer, for the state. */
export function shownNow({ session, now }: Scene): { session: number; at: string } {
  return { session, at: now };
}
