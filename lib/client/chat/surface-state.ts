import type { Event, Input } from "@/lib/core/vocabulary/events";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";

/** What has become of a surface since it was shown. Only an `open` one can still be used. */
export type SurfaceState =
  | { is: "open" | "replaced" | "passed" | "submitted" | "confirming" | "dismissing" }
  | { is: "picked"; value: string }
  | { is: SurfaceOf<"action_status">["status"] };

/** A saved event, or a message still on its way, which has no position yet. */
export type Step = Pick<Event, "surfaces" | "input" | "replyTo"> & { position?: number };

export const OPEN: SurfaceState = { is: "open" };

function actionOf(input: Input | undefined): { actionId: string; is: "confirming" | "dismissing" } | undefined {
  if (input && "confirm" in input) return { actionId: input.confirm.actionId, is: "confirming" };
  if (input && "dismiss" in input) return { actionId: input.dismiss.actionId, is: "dismissing" };
}

function emptiesCart(surface: Surface): boolean {
  return surface.kind === "action_status" && surface.status === "completed" && surface.actionId.startsWith("order_");
}

/** How many things the cart holds, as far as these steps tell. */
export function countInCart(steps: readonly Step[]): number {
  const last = steps.flatMap(({ surfaces }) => surfaces).findLast((each) => each.kind === "cart" || emptiesCart(each));
  return last?.kind === "cart" ? last.lines.reduce((count, { quantity }) => count + quantity, 0) : 0;
}

/** What the steps after the current one hold, gathered while walking backwards. */
class Later {
  readonly shown = new Set<string>();
  readonly submitted = new Set<string>();
  readonly actions = new Map<string, SurfaceState>();
  nextInput: Input | undefined;
  answeredUpTo = 0;

  stateOf(surface: Surface): SurfaceState {
    switch (surface.kind) {
      case "choices": {
        const input = this.nextInput;
        if (!input) return OPEN;
        const picked = "choice" in input && surface.options.find(({ value }) => value === input.choice);
        return picked ? { is: "picked", value: picked.value } : { is: "passed" };
      }
      case "form":
        if (this.submitted.has(surface.name)) return { is: "submitted" };
        return this.shown.has(`form:${surface.name}`) ? { is: "replaced" } : OPEN;
      case "confirmation":
        if (this.shown.has(surface.actionId)) return { is: "replaced" };
        return this.actions.get(surface.actionId) ?? OPEN;
      case "cart":
      case "constraints":
        return this.shown.has(surface.kind) ? { is: "replaced" } : OPEN;
      default:
        return OPEN;
    }
  }

  private hasEnded(actionId: string): boolean {
    const is = this.actions.get(actionId)?.is;
    return is === "completed" || is === "failed";
  }

  add({ surfaces, input, replyTo, position }: Step): void {
    for (const surface of surfaces) {
      this.shown.add(surface.kind);
      if (surface.kind === "form") this.shown.add(`form:${surface.name}`);
      if (surface.kind === "confirmation") this.shown.add(surface.actionId);
      // A summary means the address is settled, however it was given.
      if (surface.kind === "confirmation" && surface.action === "place_order") this.shown.add("form:address");
      // One that was submitted has a later status, once its store has answered.
      if (surface.kind === "action_status" && !this.hasEnded(surface.actionId))
        this.actions.set(surface.actionId, { is: surface.status });
      if (emptiesCart(surface)) this.shown.add("cart");
    }
    this.answeredUpTo = Math.max(this.answeredUpTo, replyTo ?? 0);
    if (!input) return;
    this.nextInput = input;
    if ("form" in input) this.submitted.add(input.form);
    const action = actionOf(input);
    const unanswered = position === undefined || position > this.answeredUpTo;
    if (action && unanswered && !this.actions.has(action.actionId))
      this.actions.set(action.actionId, { is: action.is });
  }
}

/** The state of each surface of each step, in one pass. The server decides what a press does; this only explains. */
export function surfaceStatesOf(steps: readonly Step[]): SurfaceState[][] {
  const later = new Later();
  return steps
    .toReversed()
    .map((step) => {
      const states = step.surfaces.map((surface) => later.stateOf(surface));
      later.add(step);
      return states;
    })
    .reverse();
}
