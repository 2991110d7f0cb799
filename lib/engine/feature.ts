import { z } from "zod";
import type { ActionKind, KindOf } from "@/lib/actions/kind";
import { present } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene, Trigger } from "@/lib/core/vocabulary/decision";
import type { GoalKind } from "@/lib/core/vocabulary/goals";
import type { Signal, SignalOf } from "@/lib/core/vocabulary/signal";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { Area } from "@/lib/core/vocabulary/wordings";
import { ENGINE_TOOLS, ENGINE_WRITES } from "./built-in";
import type { ActionFlow, Flow } from "./flow";
import type { Interpreter } from "./interpreter";
import type { Tool, WriteKind } from "./tool";

type CommandSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>;

/** What a feature brings that others can name. The types of commands, tools, writes and actions are derived from these. */
type Names = {
  commands: readonly CommandSchema[];
  /** A `child` goal hangs under the goal that it interrupted. */
  goals?: Record<string, { child: boolean }>;
  tools?: Record<string, Tool>;
  writes?: Record<string, WriteKind>;
  actions?: Record<string, ActionKind>;
};

/**
 * - `needs_cart` would act on the wrong cart if it ran before an open question about the cart was answered.
 * - `stands_alone` need not wait all the same, since it names what it acts on.
 * - `edits_cart` is acted on only when its reading is sure. One that `looks` only shows products.
 * - `opening` begins something, and leans on nothing that was said before.
 * - `order_matter` is about an order that was placed.
 * - `small_talk` asks for nothing.
 * - `confidential` carries, or waits for, words that are never sent to a language model.
 */
export type Trait =
  "needs_cart" | "stands_alone" | "edits_cart" | "looks" | "opening" | "order_matter" | "small_talk" | "confidential";

export type Requesting = Extract<Trigger, { commands: Command[] }>;

/** Where the engine leaves a decision to some feature. */
export type Hooks = {
  /** A message, button or confirmation while a mandatory hold stands. `commands` is what it would have asked for. */
  held: Flow<{ commands: Command[] }>;
  /** A tool met a subject that staff have. */
  subjectPaused: Flow<{ subjects: Subject[] }>;
  /** A confirmed action has been handed to a connected store. `goal` is the one that it finishes. */
  submitted: Flow<{ submittedAs: string; goal: GoalKind; repeated: boolean }>;
  /** After each miss, with the count in a row. */
  missed: Flow<{ count: number }>;
  /** The input failed on every attempt. */
  turnFailed: Flow<null>;
  /** The incident switch sends every message to staff. */
  staffOnly: Flow<null>;
  /** The reply has a form that its channel cannot show. */
  formNotShown: Flow<SurfaceOf<"form">>;
  /** Those of a message's commands that are not staff's to answer. */
  meantForAssistant(trigger: Requesting, scene: Scene, assistant: Assistant): Command[];
};

type CommandIn<Own extends Names> = z.infer<Own["commands"][number]>;

/** One thing that a buyer or a seller can get done. A command or an action does not compile until it has a flow. */
export type Declaration<Own extends Names> = Own & {
  /** Where the console's Wording page lists its messages. */
  area: Area;
  flows: { [Each in CommandIn<Own> as Each["type"]]: Flow<Each> };
  signals?: { [Type in Signal["type"]]?: Flow<SignalOf<Type>> };
  /** The command that each form stands for. After a colon, a form's name says what it is `about`. */
  forms?: Record<string, (values: Record<string, string>, about: string) => unknown>;
  traits?: { [Each in Trait]?: readonly CommandIn<Own>["type"][] | ((command: Command) => boolean) };
  hooks?: Partial<Hooks>;
} & (Own["actions"] extends object
    ? { actionFlows: { [Name in keyof Own["actions"]]: ActionFlow<Own["actions"][Name]> } }
    : unknown);

export type AnyDeclaration = Names &
  Pick<Declaration<Names>, "signals" | "forms" | "traits" | "hooks"> & { flows: object; actionFlows?: object };

/** All the features as one. */
export type Assistant = {
  interpret: Interpreter;
  flows: Record<string, Flow<Command>>;
  signals: Record<string, Flow<Signal>>;
  actionFlows: Record<string, ActionFlow>;
  hooks: Hooks;
  goals: NonNullable<Names["goals"]>;
  tools: Record<string, Tool<unknown>>;
  writes: Record<string, WriteKind<unknown>>;
  actions: Record<string, ActionKind>;
  kindOf: KindOf;
  /** Null for anything that is no declared command. */
  parse(command: unknown): Command | null;
  commandOfForm(form: string, values: Record<string, string>): Command;
  has(trait: Trait, command: Command): boolean;
};

/** Joins tables whose names must all differ. */
function merged<Value>(tables: readonly (object | undefined)[]): Record<string, Value> {
  const entries = tables.flatMap((table) => Object.entries(table ?? {}));
  const repeated = entries.find(([name], at) => entries.findIndex(([other]) => other === name) < at);
  if (repeated) throw new Error(`Two features declare "${repeated[0]}"`);
  return Object.assign(Object.create(null), Object.fromEntries(entries));
}

export function hasTrait(features: readonly AnyDeclaration[], trait: Trait, command: Command): boolean {
  return features.some(({ traits: { [trait]: having } = {} }) =>
    typeof having === "function" ? having(command) : having?.includes(command.type),
  );
}

export function assemble(features: readonly AnyDeclaration[], interpret: Interpreter): Assistant {
  const all = <Value>(part: keyof AnyDeclaration, own?: object): Record<string, Value> =>
    merged([own, ...features.map((feature) => feature[part])]);
  const schema = z.discriminatedUnion("type", features.flatMap(({ commands }) => commands) as [CommandSchema]);
  const parse = (command: unknown): Command | null => (schema.safeParse(command).data as Command | undefined) ?? null;
  const [kinds, forms] = [all<ActionKind>("actions"), all<NonNullable<AnyDeclaration["forms"]>[string]>("forms")];
  return {
    interpret,
    parse,
    flows: all("flows"),
    signals: all("signals"),
    actionFlows: all("actionFlows"),
    hooks: all("hooks") as Hooks,
    goals: all("goals"),
    tools: all("tools", ENGINE_TOOLS),
    writes: all("writes", ENGINE_WRITES),
    actions: kinds,
    kindOf: (name) => present(kinds[name], `the action kind ${name}`),
    commandOfForm(form, values) {
      const [name = "", ...about] = form.split(":");
      return parse(forms[name]?.(values, about.join(":"))) ?? { type: "stale_input" };
    },
    has: (trait, command) => hasTrait(features, trait, command),
  };
}
