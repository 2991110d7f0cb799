import type { KindOf, ShopView } from "@/lib/actions/kind";
import type { ActionRow } from "@/lib/actions/machine";
import type { Prepared } from "@/lib/actions/propose";
import type { Refusal } from "@/lib/core/result";
import type { ActionVerdict } from "@/lib/core/vocabulary/action";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import type { ToolRunStatus } from "@/lib/core/vocabulary/decision";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { EventRow } from "@/lib/journal/queries";
import type { Tx } from "@/lib/platform/context";

/** What tools see of a turn. Each step's writes are staged on it, so later steps read as if they had been made. */
export type View = ShopView & {
  input: EventRow;
  kindOf: KindOf;
  /** Stops the flow if staff have taken over one of these. Call it before telling of a subject or editing it. */
  guard(subjects: Subject[]): Promise<void>;
  changeCart(change: (cart: Cart) => Cart): Promise<void>;
  /** Those that were open when the turn began and those that it has proposed, each as it now stands. */
  actions: ActionRow[];
  /** What `prepare_action` has worked out, by the action's id. Flows see only its proposal. */
  prepared: Map<string, Prepared>;
  /** What staff have in this conversation. */
  withStaff: { hasCase: boolean; held: boolean; subjects: Subject[] };
  /** Whether another message waits behind this one. */
  isFollowed: boolean;
  /** Why an earlier commit of this turn was refused, by the type of the write. */
  refusals: ReadonlyMap<string, Refusal>;
  /** Keeps a costly result for as long as this input is decided again. */
  once<Value>(key: string, work: () => Promise<Value>): Promise<Value>;
  /** Only while a confirmation is being committed. */
  settle?(): Promise<ActionVerdict>;
};

/** A read. Input and output are plain JSON, because they are recorded and replayed. Keep them small: they are kept for good. */
export type Tool<Input = never, Output = unknown> = { run(view: View, input: Input): Promise<Output> };

export function tool<Input, Output>(run: Tool<Input, Output>["run"]): Tool<Input, Output> {
  return { run };
}

/** How one type of write is made. Its data is recorded too. */
export type WriteKind<Data = never> = {
  /** Lays it over the view. The commit saves the view's cart and actions, so a change to those needs no `apply`. */
  stage?(view: View, data: Data): unknown;
  /**
   * Runs under the conversation's lock. A refusal undoes the commit and has the turn decided again, when
   * `read_refusal` tells the flow why.
   */
  apply?(tx: Tx, data: Data, turn: Pick<View, "actor" | "input">): Promise<unknown>;
  /** In the trace. `completed` unless given. */
  status?: Extract<ToolRunStatus, "planned" | "deferred">;
};

export function writeKind<Data>(kind: WriteKind<Data>): WriteKind<Data> {
  return kind;
}

/** Thrown by `call` when staff have the subject. The engine catches it and tells the buyer. */
export class SubjectPaused extends Error {
  override name = "SubjectPaused";
  constructor(readonly subjects: Subject[]) {
    super("Staff have taken over this subject");
  }
}
