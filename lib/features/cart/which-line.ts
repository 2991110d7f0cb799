import { valuesNamed } from "@/lib/core/product-words";
import { truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { set } from "@/lib/core/vocabulary/patches";
import { type CallTool, isFresh, type OutputOf, type Step } from "@/lib/engine/flow";
import { inView, isPointing, type ProductReference } from "@/lib/features/discovery";
import { pricesSeen } from "./edit";
import { notInCart, whichLine } from "./replies";

export type Line = OutputOf<"list_cart_lines">[number];
type Edit = CommandOf<"change_cart" | "remove_from_cart">;

const LINES_OFFERED = 10;

/** The lines that some words name. A word for another product, or for an option that no line has, names none. */
async function linesCalled(words: string, lines: Line[], call: CallTool): Promise<Line[]> {
  if (lines.length === 0) return [];
  const seen = [...new Set(lines.map(({ productId }) => productId))];
  const { matches, sure } = (await call("link_product", { words, options: [], seen })).value;
  const named: Line[] = [];
  for (const { productId, options } of sure ? matches.filter((each) => seen.includes(each.productId)) : []) {
    const own = lines.filter((line) => line.productId === productId);
    const required =
      options.length > 0 ? (await call("choose_variant", { productId, options, preferred: [] })).value : undefined;
    if (required?.outcome === "not_made") continue;
    named.push(
      ...own.filter((line) => (required?.chosen ?? []).every((value) => valuesNamed(line.options, value).length > 0)),
    );
  }
  return named;
}

export async function linesMeant(
  product: ProductReference,
  lines: Line[],
  scene: Scene,
  call: CallTool,
): Promise<Line[]> {
  const { productId, index, pick, priceMinor, words } = product;
  const named = productId
    ? lines.filter((line) => line.productId === productId)
    : words
      ? await linesCalled(words, lines, call)
      : lines;
  if (index) return [named.at(index > 0 ? index - 1 : index) ?? []].flat();
  if (priceMinor) return named.filter(({ unitMinor }) => unitMinor === priceMinor);
  if (pick === "cheapest" || pick === "dearest") {
    const price = Math[pick === "cheapest" ? "min" : "max"](...named.map(({ unitMinor }) => unitMinor));
    return named.filter(({ unitMinor }) => unitMinor === price);
  }
  const { cartLine } = scene.state;
  const last = named.find((line) => cartLine && isFresh(cartLine, scene) && line.variantId === cartLine.variantId);
  if (pick === "other") return named.filter((line) => line !== last);
  if (words || pick) return named;
  const inHand = named.filter((line) => line.productId === inView(scene).inHand);
  return last ? [last] : inHand.length > 0 ? inHand : named;
}

export async function noSuchLine(call: CallTool): Promise<Step> {
  const cart = await call("show_cart", null);
  return { say: [notInCart({ cart })], writes: pricesSeen(cart.value), failure: "unknown_reference" };
}

/** Where an edit may mean several lines and one of them must be picked, a hint may tell which. */
function likeliest(edit: Edit, fitting: Line[], { state: { cartLine } }: Scene): Line[] {
  if (edit.type !== "change_cart") return fitting;
  const hadThatMany = fitting.filter(({ quantity }) => quantity === edit.was);
  const isOneProduct = fitting.every(({ productId }) => productId === fitting[0]?.productId);
  const last = fitting.filter(
    ({ variantId }) => isOneProduct && edit.more !== undefined && edit.more > 0 && variantId === cartLine?.variantId,
  );
  return [hadThatMany, last].find((some) => some.length === 1) ?? fitting;
}

/** The line that an edit means, or null if none fits. Otherwise a step that asks which, or that edits each of "both". */
export async function resolveLine(
  edit: Edit,
  lines: Line[],
  scene: Scene,
  call: CallTool,
): Promise<Line | Step | null> {
  const { product, variantId } = edit;
  const isPointed = !product.words && !isPointing(product);
  const hadThatMany = lines.filter(({ quantity }) => isPointed && edit.type === "change_cart" && quantity === edit.was);
  const meant = variantId
    ? lines.filter((line) => line.variantId === variantId)
    : await linesMeant(product, hadThatMany[0] ? hadThatMany : lines, scene, call);
  const fitting = product.pick ? meant : likeliest(edit, meant, scene);
  if (fitting.length <= 1) return fitting[0] ?? null;
  const options = fitting.slice(0, LINES_OFFERED).map((line) => ({
    label: truncate(line.title, 200),
    command: { ...edit, product: {}, variantId: line.variantId },
  }));
  if (options.length === (product.pick === "both" ? 2 : product.pick === "all" ? fitting.length : 0))
    return { next: options.map(({ command }) => command) };
  return {
    say: [whichLine(options.map(({ label, command }) => choice(label, command)))],
    patches: [set("question", { topic: "which_line", options })],
    failure: "ambiguous_reference",
    outcome: "waiting",
  };
}
