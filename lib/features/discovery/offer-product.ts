import { truncate } from "@/lib/core/text";
import { choice as button } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { type Patch, set } from "@/lib/core/vocabulary/patches";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import { type Fact, within } from "@/lib/engine/fact";
import { type CallTool, isFresh, type Step, shownNow } from "@/lib/engine/flow";
import { wantedOptions } from "./constraints";
import { shopping } from "./goal";
import { t } from "./messages";
import { noLongerSold, notMade, offerToAdd, soldOut, whichOption } from "./replies/product";

const OPTIONS_OFFERED = 24;
const OPTIONS_KEPT = 6;

/** The command that goes on with these option values. */
export type WithOptions = (options: string[]) => Command;

/** Options that go unsaid are taken from what the buyer has chosen already, or from the search that found this product. `from` are those of a variant that is being changed. */
export async function readChoice(
  productId: string,
  options: string[],
  scene: Scene,
  call: CallTool,
  { hints = [], from, remembering = true }: { hints?: string[]; from?: string[]; remembering?: boolean } = {},
): Promise<Fact<VariantChoice> | Step> {
  const { selected, constraints, search } = scene.state;
  const searched = search?.productIds.includes(productId) ? wantedOptions(constraints) : [];
  const earlier = selected?.productId === productId && isFresh(selected, scene) ? selected.options : [];
  const read = await call("choose_variant", {
    productId,
    options: [...(from ?? []), ...options],
    preferred: [...hints, ...(remembering ? [...earlier, ...searched] : [])],
  });
  return read.value
    ? within(read, read.value)
    : { say: [noLongerSold({ read })], failure: "unknown_reference", outcome: "waiting" };
}

export function isStep(read: Fact<VariantChoice> | Step): read is Step {
  return !("run" in read);
}

export function select({ product: { productId }, chosen, outcome }: VariantChoice, scene: Scene): Patch {
  const options = outcome === "sold_out" ? [] : chosen.slice(0, OPTIONS_KEPT);
  const { selected } = scene.state;
  const earlier = selected?.productId === productId ? selected.earlier : selected?.productId;
  return set("selected", { productId, options, earlier, ...shownNow(scene) });
}

/** For a choice that names no variant that can be sold: asks for the next option, or says what is wrong. */
export function unsettled(choice: Fact<VariantChoice>, withOptions: WithOptions, scene: Scene): Step {
  const { value } = choice;
  const patches = [select(value, scene)];
  if (value.outcome !== "ask") {
    const question = {
      topic: "other_option",
      fill: { command: withOptions([]), field: "options", expects: "options" },
    } as const;
    return {
      say: [value.outcome === "not_made" ? notMade({ choice: within(choice, value) }) : soldOut({ choice })],
      patches: [...patches, set("question", question)],
      failure: value.outcome === "not_made" ? "invalid_input" : "out_of_stock",
      outcome: "waiting",
    };
  }
  const options = value.values.slice(0, OPTIONS_OFFERED).map((label) => ({
    label: truncate(label, 200),
    command: withOptions([...value.chosen, label].slice(-OPTIONS_KEPT)),
  }));
  const fill = {
    command: withOptions(value.chosen.slice(-OPTIONS_KEPT)),
    field: "options",
    expects: "options",
  } as const;
  return {
    say: [
      whichOption(
        { choice: within(choice, value) },
        options.map(({ label, command }) => button(label, command)),
      ),
    ],
    patches: [
      ...patches,
      set("question", {
        topic: "which_option",
        options,
        fill,
        yes: options.length === 1 ? options[0]?.command : undefined,
      }),
    ],
    outcome: "waiting",
  };
}

/** Keeps the product, its options so far and the quantity, so that going on asks only what is still missing. */
export function choosing(
  { value: { product, chosen }, run }: Fact<VariantChoice>,
  quantity?: number,
  step = "choosing",
): Step["goals"] {
  const { productId, title } = product;
  const resume: Command = {
    type: "view_product",
    product: { productId },
    options: chosen.slice(0, OPTIONS_KEPT),
    quantity,
  };
  const label = step === "choosing" ? (): string => t("goal.choosing", { title: truncate(title, 80) }) : undefined;
  return [shopping({ step, resume, run, references: [productId] }, label)];
}

/** "Yes", a number or an option then puts it in the cart. */
export function offerToBuy(
  { product: { productId }, chosen }: VariantChoice,
  quantity?: number,
  followUp?: Command,
): Required<Pick<Step, "say" | "patches">> {
  const add: Command = {
    type: "add_to_cart",
    product: { productId },
    options: chosen.slice(0, OPTIONS_KEPT),
    quantity,
  };
  return {
    say: [offerToAdd(button(t("button.addToCart"), add))],
    patches: [
      set("question", {
        topic: "add_it",
        yes: add,
        followUp,
        fill: { command: add, field: "quantity", expects: "number" },
      }),
    ],
  };
}
