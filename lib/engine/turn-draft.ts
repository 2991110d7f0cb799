import { type Confirmation, settleConfirmation } from "@/lib/actions/confirm";
import type { ActionRow } from "@/lib/actions/machine";
import { readCart } from "@/lib/commerce/cart/queries";
import type { Json } from "@/lib/core/json";
import { present, type Refusal } from "@/lib/core/result";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import type { ToolRun } from "@/lib/core/vocabulary/decision";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Ctx, Tx } from "@/lib/platform/context";
import { inSpan } from "@/lib/platform/telemetry/spans";
import { pausedSubjects } from "@/lib/support/queries";
import { putActions } from "./built-in";
import { factOf } from "./fact";
import type { Assistant } from "./feature";
import type { CallTool, Write } from "./flow";
import type { Loaded } from "./load";
import type { Tools } from "./progress";
import { SubjectPaused, type View } from "./tool";

/** As it will be stored, so that a flow sees the same now as in a replay. */
function recorded(value: unknown): Json {
  return JSON.parse(JSON.stringify(value ?? null));
}

export function isRefusal(result: unknown): result is Refusal {
  return typeof result === "object" && result !== null && "ok" in result && result.ok === false;
}

type Carts = { before: Cart; after: Cart };

/** One try at a turn: the tools that it has run, and the writes that it has staged. Nothing here reaches the database. */
export class TurnDraft implements Tools {
  readonly view: View;
  readonly runs: ToolRun[] = [];
  /** Subjects that were found not to be paused. A case elsewhere can pause them without moving this conversation. */
  readonly guarded: Subject[] = [];
  /** The actions as they are stored. */
  readonly stored: Map<string, ActionRow>;
  /** Null until it is asked for, where the cart must be read afresh. */
  carts: Carts | null;
  private readonly writes: Write[] = [];

  constructor(
    app: Ctx,
    private readonly assistant: Assistant,
    {
      actor,
      input,
      cart,
      paused,
      actions,
      isFollowed,
    }: Pick<Loaded, "actor" | "input" | "cart" | "paused" | "actions" | "isFollowed">,
    refusals: View["refusals"],
    results: Map<string, unknown> = new Map(),
  ) {
    this.stored = new Map(actions.map((action) => [action.id, action]));
    this.carts = { before: cart, after: cart };
    this.view = {
      ...{ actor, input, actions, isFollowed, refusals },
      app: "inTransaction" in app ? app : { ...app, db: app.toolDb },
      kindOf: assistant.kindOf,
      prepared: new Map(),
      once: async <Value>(key: string, work: () => Promise<Value>) => {
        if (!results.has(key)) results.set(key, await work());
        return results.get(key) as Value;
      },
      withStaff: { hasCase: paused.caseId !== null, held: paused.hold !== null, subjects: paused.subjects },
      cart: async () => (await this.readCarts()).after,
      changeCart: async (change) => {
        const carts = await this.readCarts();
        carts.after = change(carts.after);
      },
      staged: <Data>(type: string) => this.writes.filter((each) => each.type === type).map(({ data }) => data as Data),
      paused: (subjects) => this.pausedAmong(subjects),
      guard: async (subjects) => {
        // News of what staff or a payment did is told even while staff have the subject.
        if (input.kind === "signal") return;
        const taken = await this.pausedAmong(subjects);
        if (taken.length > 0) throw new SubjectPaused(taken);
      },
    };
  }

  private async readCarts(): Promise<Carts> {
    const cart = this.carts?.before ?? (await readCart(this.view.app, this.view.actor.buyerId));
    this.carts ??= { before: cart, after: cart };
    return this.carts;
  }

  private async pausedAmong(subjects: Subject[]): Promise<Subject[]> {
    const { app, withStaff } = this.view;
    const here = subjects.filter(({ type, id }) => withStaff.subjects.some((s) => s.type === type && s.id === id));
    const paused = here.length > 0 ? here : await pausedSubjects(app, subjects);
    if (paused.length === 0) this.guarded.push(...subjects);
    return paused;
  }

  /** Lets `settle_action` execute the confirmation in `tx`, which this draft must read through. */
  settleIn(tx: Tx, confirmation: Confirmation & { claimed: ActionRow | null }): void {
    this.view.settle = async () => {
      this.carts = null;
      const { verdict, action } = await settleConfirmation(tx, this.view, this.assistant.kindOf, confirmation);
      this.carts = null;
      if (action) this.stored.set(action.id, action);
      putActions(this.view, action);
      return verdict;
    };
  }

  readonly call: CallTool = async (name, input) => {
    const { app, input: event } = this.view;
    const tool = present(this.assistant.tools[name], `the tool ${name}`);
    const began = performance.now();
    const id = `${event.position}.${this.runs.length + 1}`;
    const run: ToolRun = {
      id,
      tool: name,
      input: recorded(input),
      output: null,
      status: "blocked",
      paused: false,
      ms: 0,
    };
    this.runs.push(run);
    try {
      run.output = recorded(await inSpan(app, `tool ${name}`, {}, () => tool.run(this.view, input)));
      if (!isRefusal(run.output)) run.status = "completed";
      return factOf(run.output as never, id);
    } catch (error) {
      if (error instanceof SubjectPaused) Object.assign(run, { output: error.subjects, paused: true });
      throw error;
    } finally {
      run.ms = Math.round((performance.now() - began) * 10) / 10;
    }
  };

  async stage(write: Write): Promise<void> {
    this.writes.push(write);
    await present(this.assistant.writes[write.type], `the write ${write.type}`).stage?.(this.view, write.data);
  }
}
