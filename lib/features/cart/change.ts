import { choice as button } from "@/lib/core/vocabulary/choices";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { set } from "@/lib/core/vocabulary/patches";
import { type CallTool, type CommandFlow, joinSteps, type Step } from "@/lib/engine/flow";
import { inView, isStep, readChoice, resolveProduct, select, unsettled } from "@/lib/features/discovery";
import { editCart, isQuantity, refuseQuantity } from "./edit";
import { t } from "./messages";
import { changeItHow, lineChanged } from "./replies";
import { type Line, noSuchLine, resolveLine } from "./which-line";

type Change = CommandOf<"change_cart">;
type Target = { productId: string; options: string[] };

/** With a product on show and the cart not spoken of since, "the green one instead" is about that product. */
function aboutWhatIsShown(
  { product, variantId, to, options = [], quantity, more }: Change,
  lines: Line[],
  scene: Scene,
): Step | null {
  const { inHand, seen } = inView(scene);
  const isAtCart = scene.state.cartLine !== null || lines.some(({ productId }) => productId === inHand);
  if (lines.length === 0 && seen.length > 0 && !to && options.length > 0)
    return { next: [{ type: "view_product", product: {}, options, quantity }] };
  if (variantId || product.words || seen.length === 0 || isAtCart) return null;
  if (to || options.length > 0) return { next: [{ type: "view_product", product: to ?? product, options, quantity }] };
  return inHand && (quantity ?? more)
    ? { next: [{ type: "view_product", product, quantity: quantity ?? more }] }
    : null;
}

/** What the line is to become. "The other one" is another product on show, or else another variant or another of its kind. */
async function targetOf(change: Change, line: Line, scene: Scene, call: CallTool): Promise<Target | { step: Step }> {
  const { to, options = [] } = change;
  const { productId } = line;
  const isAlone = inView(scene).shown.every((id) => id === productId) || !inView(scene).shown.includes(productId);
  if (!to) return { productId, options };
  if (to.pick === "other" && isAlone && line.options.length > 0) return { productId, options: ["other"] };
  const again = (id: string, chosen: string[]): Change => ({ ...change, to: { productId: id }, options: chosen });
  return resolveProduct({ product: to, options, again, toBuy: true, like: productId }, scene, call);
}

export const changeCart: CommandFlow<"change_cart"> = async (command, scene, call) => {
  const lines = (await call("list_cart_lines", null)).value;
  const { more = 0, times = 1, part } = command;
  const shown = aboutWhatIsShown(command, lines, scene);
  const line = shown ?? (await resolveLine(command, lines, scene, call));
  // With nothing in the cart to change, "three mugs, no, five" asks for five.
  const toAdd = more > 0 ? more : lines.length === 0 && part === undefined ? (command.quantity ?? 0) : 0;
  if (!line && toAdd > 0 && command.product.words)
    return {
      next: [
        {
          type: "add_to_cart",
          product: command.product,
          quantity: toAdd,
          options: [...(command.options ?? []), command.to?.words ?? []].flat().slice(-6),
        },
      ],
    };
  if (!line || !("variantId" in line)) return line ?? noSuchLine(call);

  const exactly = { product: {}, variantId: line.variantId };
  const change: Change = { ...command, ...exactly };
  const removal: Command = { type: "remove_from_cart", ...exactly };
  const remove = button(t("button.removeIt"), removal);
  const same: Change = { type: "change_cart", ...exactly, to: command.to, options: command.options };
  const quantity =
    part === undefined ? (command.quantity ?? line.quantity) * times + more : Math.min(part, line.quantity);
  if (quantity === 0 && (more < 0 || command.quantity === 0)) return { next: [removal] };
  if (!isQuantity(quantity)) return refuseQuantity(same, remove);

  const target = await targetOf(change, line, scene, call);
  if ("step" in target) return target.step;
  const { productId, options } = target;
  const isSameProduct = productId === line.productId;
  // "Make it two kettles", with a kettle in the cart, is about the kettle and replaces nothing.
  const isUnnamed = !command.variantId && Object.values(command.product).every((each) => each === undefined);
  if (
    !isSameProduct &&
    isUnnamed &&
    command.quantity !== undefined &&
    lines.some((each) => each.productId === productId)
  )
    return { next: [{ type: "change_cart", product: { productId }, quantity: command.quantity, options }] };
  if (isSameProduct && options.length === 0 && command.quantity === undefined && quantity === line.quantity) {
    const fill = { command: { ...same, to: undefined }, field: "options", expects: "options" } as const;
    return { say: [changeItHow(remove)], patches: [set("question", { topic: "change_how", fill })] };
  }
  let { variantId } = line;
  const patches = [];
  if (!isSameProduct || options.length > 0) {
    const choice = isSameProduct
      ? await readChoice(productId, options, scene, call, { from: line.options })
      : await readChoice(productId, options, scene, call, { hints: line.options });
    if (isStep(choice)) return choice;
    // "Make the honey 2" is a count unless the honey comes in numbered sizes.
    const isNumbered = choice.value.product.options.some(({ values }) => values.some((value) => /^\d+$/.test(value)));
    const isACount = isSameProduct && command.quantity === undefined && !isNumbered && /^\d{1,2}$/.test(options.join());
    if (choice.value.outcome === "not_made" && isACount)
      return { next: [{ type: "change_cart", ...exactly, quantity: Number(options.join()) }] };
    if (choice.value.outcome !== "chosen")
      return unsettled(
        choice,
        (chosen) => ({ ...change, to: isSameProduct ? undefined : { productId }, options: chosen }),
        scene,
      );
    variantId = choice.value.variantId;
    patches.push(select(choice.value, scene));
  }
  const left = part === undefined ? 0 : line.quantity - quantity;
  const held = lines.find((each) => each.variantId === variantId)?.quantity ?? 0;
  const edit =
    variantId === line.variantId
      ? [{ variantId, quantity: quantity + left }]
      : [
          { variantId: line.variantId, quantity: left },
          { variantId, quantity: quantity + held },
        ];
  const step = await editCart(
    { lines: edit, say: (cart) => lineChanged({ cart }, variantId), retry: same },
    scene,
    call,
  );
  return step.failure ? step : joinSteps({ patches }, step);
};
