import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Command } from "@/lib/core/vocabulary/command";
import type { InterpreterRecord } from "@/lib/core/vocabulary/decision";
import type { Goal } from "@/lib/core/vocabulary/goals";
import type { Entity, ScoredIntent } from "@/lib/core/vocabulary/intents";
import type { RequestRecord } from "@/lib/core/vocabulary/reading";
import type { State } from "@/lib/core/vocabulary/state";
import type { Ctx } from "@/lib/platform/context";

/** The last question is in the state. `turn` is null for a phrase tried outside any conversation. */
export type InterpreterContext = {
  state: State;
  goals: Goal[];
  turn: (Actor & { position: number }) | null;
  /** The words will not be acted on, and are read for the record only. */
  held?: boolean;
};

export type Understanding = {
  /** The strongest first. */
  intents: ScoredIntent[];
  entities: Entity[];
  /** In the order asked, and never empty. */
  commands: Command[];
  /** The words mean something only as an answer: "large", "2", "yes". */
  bare: boolean;
  /** They have the form of an answer, whatever else they could mean: a name alone, or an opening yes or no. */
  answers?: boolean;
  /** How each part of the message was read locally. */
  requests: RequestRecord[];
  interpreter: InterpreterRecord;
  /** Where the buyer has gone over to another of the shop's languages, the code of the one that they were read in. */
  language?: string;
  /** A costlier reading, for when this one ends in no answer. */
  reconsider?(): Promise<Understanding>;
};

/** Runs with no transaction open, and writes nothing. */
export type Interpreter = (app: Ctx, text: string, context: InterpreterContext) => Promise<Understanding>;
