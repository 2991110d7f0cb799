import type { Instant, Json } from "@/lib/core/json";
import type { Command } from "./command";
import type { Channel } from "./events";
import type { Failure } from "./failures";
import type { Goal } from "./goals";
import type { ProductPage } from "./host-page";
import type { Tokens } from "./model";
import type { Signal } from "./signal";
import type { State } from "./state";
import type { Paused } from "./subjects";

/**
 * Raise it with any change to what flows decide or how they call tools. A replay then skips the older turns whose calls
 * no longer fit, and says of any other difference which engine recorded it.
 */
export const ENGINE_VERSION = 5;

/** What a turn is asked to decide. */
export type Trigger =
  /**
   * `bare` words ("large", "2") mean something only as an answer. `answers` is whether they have the form of one,
   * `asks` whether they hold a question, and `confidence` is the strongest intent's. Turns of engine 1 lack those three.
   */
  | { kind: "words"; commands: Command[]; bare: boolean; answers?: boolean; asks?: boolean; confidence?: number }
  /** A button, a form, or a file with no caption. */
  | { kind: "tap"; commands: Command[] }
  | { kind: "confirm" }
  | { kind: "dismiss" }
  | { kind: "signal"; signal: Signal }
  /** Saved under a hold or since erased: recorded, and never acted on. */
  | { kind: "inert" }
  /** A reaction, an edit or a deletion: for staff to see, and never answered. */
  | { kind: "annotation" }
  /** The ordinary turn could not be committed. */
  | { kind: "failed"; failure: Failure };

/** What an earlier message had put in front of the buyer, who now quotes it. `turn` is the position that it belongs to. */
export type Quoted = Pick<State, "search" | "selected" | "cartLine"> &
  Partial<Pick<State, "constraints">> & { turn: number };

/** Everything that a flow may know besides its trigger and its tools' results. It is recorded, so a turn can be replayed. */
export type Scene = {
  state: State;
  /** The open ones. */
  goals: Goal[];
  paused: Paused;
  pending: { actionId: string; kind: string }[];
  position: number;
  session: number;
  channel: Channel;
  /** What the turn is answered in. Older records have none, and are in English. */
  locale?: string;
  /** The shop's, and the one that its products are in. They are left out where English is the only one. */
  languages?: string[];
  catalogLanguage?: string;
  now: Instant;
  /** Ids made during the turn derive from it. */
  seed: string;
  quoted?: Quoted;
  page?: ProductPage;
  flags: { discovery: "off" | "shadow" | "live"; staffOnly: boolean; wordedAnswers?: true; atStore?: true };
};

/** `planned` proposed an action, `blocked` was refused or paused, and `deferred` waits on the outbox. */
export type ToolRunStatus = "planned" | "completed" | "blocked" | "deferred";

export type ToolRun = {
  /** The turn's position, a dot, and its number within the turn. */
  id: string;
  tool: string;
  status: ToolRunStatus;
  input: Json;
  output: Json;
  /** It is one of the turn's writes, which follow its reads. `input` is then the write's data. */
  write?: true;
  /** Stopped because staff have its subject. `output` then lists the subjects. */
  paused: boolean;
  ms: number;
};

/** One template's share of a reply. `facts` names the tool run behind each fact. */
export type CompositionPart = { template: string; version: number; facts: Record<string, string>; text: string };

/** What semantic discovery made of a change to the latest search. */
export type Discovery = { mode: "shadow" | "live"; basis: string | null } & (
  | { accepted: Json }
  | { rejected: string[] }
);

export type InterpreterRecord = {
  name: "local" | "model";
  version: string;
  /** Why the model's answer was not used. */
  fallback?: string;
  tokens?: Tokens;
  /** The message may hold a code or an address, so no later prompt has it either. */
  confidential?: true;
};

export type Timings = { waitedMs: number; understandMs: number; decideMs: number };
