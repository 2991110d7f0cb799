import { type Step, shownNow } from "@/lib/assistant/flows/flow";
import { badQuantity, cartRefused } from "@/lib/assistant/replies/shopping/cart";
import type { TemplateUse } from "@/lib/assistant/replies/template";
import { type CallTool, type Fact, within } from "@/lib/assistant/tools/call";
import { LIMITS } from "@/lib/core/limits";
import type { Cart, StockLine } from "@/lib/core/vocabulary/catalog";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { shopping } from "./goal";

export function isQuantity(quantity: number): boolean {
  return Number.isInteger(quantity) && quantity >= 1 && quantity <= LIMITS.lineQuantity;
}

/** A bare number then runs `command` with that quantity. */
function askHowMany(command: Command): Patch {
  return set("question", { topic: "how_many", fill: { command, field: "quantity", expects: "number" } });
}

export function refuseQuantity(command: Command, remove: Choice | null = null): Step {
  return { say: [badQuantity(remove)], patches: [askHowMany(command)], failure: "invalid_quantity", waits: true };
}

/** Sets a line, or gives the step that says why it cannot be. `retry` is run with another quantity. */
export async function setLine(line: StockLine, retry: Command, call: CallTool): Promise<Step | null> {
  const edit = await call("set_cart_line", line);
  if (edit.value.ok) return null;
  const failure = (
    { out_of_stock: "out_of_stock", cart_full: "limit_reached", unknown_variant: "unknown_reference" } as const
  )[edit.value.code];
  return {
    say: [cartRefused({ refusal: within(edit, edit.value) })],
    patches: [askHowMany(retry)],
    failure,
    waits: true,
  };
}

/** Shows the cart after an edit. A buyer who was looking at their order summary gets a fresh one. */
export async function edited(
  variantId: string | null,
  say: (cart: Fact<Cart>) => TemplateUse,
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const cart = await call("show_cart", null);
  const step = {
    say: [say(cart)],
    patches: [variantId ? set("cartLine", { variantId, ...shownNow(scene) }) : clear("cartLine")],
  };
  const goal = shopping({ step: "cart", resume: { type: "view_cart" }, run: cart.run });
  if (cart.value.lines.length === 0) return { ...step, goals: [{ op: "abandon", kind: "checkout" }, goal] };
  const atSummary =
    scene.pending.some(({ kind }) => kind === "place_order") &&
    scene.goals.some(({ kind, status }) => kind === "checkout" && status === "active");
  return atSummary ? { ...step, next: [{ type: "checkout" }] } : { ...step, goals: [goal] };
}
