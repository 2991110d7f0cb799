import type { StockLine } from "@/lib/core/vocabulary/catalog";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { type Fact, within } from "@/lib/engine/fact";
import type { CallTool, Step } from "@/lib/engine/flow";
import { isQuantity } from "@/lib/features/cart";
import { isStep, type ProductReference, readChoice, resolveProduct, unsettled } from "@/lib/features/discovery";
import { askForVariant, askWhichItem, type GoodsLine, linesThatTake, pickLines } from "@/lib/features/order-goods";
import type { NumberedTask } from "@/lib/features/tracking";
import type { Change } from "./commands";
import { t } from "./messages";
import { badQuantity, cannotBeHad } from "./replies";

export type Task = NumberedTask<CommandOf<"edit_order">> & { lines: StockLine[] };

type Turn = {
  order: Fact<OrderView>;
  scene: Scene;
  call: CallTool;
  /** What has been worked out before this change. */
  settled: StockLine[];
  /** The task with this in the place of the change being worked out. */
  again(change: Change): Task;
};

/** How many more of each variant the order is to have, or the step that asks. */
type Worked = StockLine[] | Step;

const BAD_QUANTITY: Step = { say: [badQuantity()], failure: "invalid_quantity" };

/** How many of a variant the order has, with the changes so far. */
export function heldOf(variantId: string | null, lines: GoodsLine[], settled: StockLine[]): number {
  const ordered = lines.reduce((count, line) => count + (line.variantId === variantId ? line.quantity : 0), 0);
  return settled.find((each) => each.variantId === variantId)?.quantity ?? ordered;
}

async function variantToAdd(
  { product, options = [], like }: { product: ProductReference; options?: string[]; like?: string },
  again: (productId: string, options: string[]) => Command,
  { scene, call }: Turn,
): Promise<string | Step> {
  const found = await resolveProduct({ product, options, again, like, toBuy: true }, scene, call);
  if ("step" in found) return found.step;
  const choice = await readChoice(found.productId, found.options, scene, call, { remembering: false });
  if (isStep(choice)) return choice;
  if (choice.value.outcome === "chosen") return choice.value.variantId;
  return unsettled(choice, (chosen) => again(found.productId, chosen), scene);
}

async function add(change: Extract<Change, { op: "add" }>, turn: Turn): Promise<Worked> {
  const { quantity = 1, product, options = [] } = change;
  if (!isQuantity(quantity)) return BAD_QUANTITY;
  const again = (productId: string, chosen: string[]): Task =>
    turn.again({ ...change, product: { productId }, options: chosen });
  const variantId = await variantToAdd({ product, options }, again, turn);
  return typeof variantId === "string" ? [{ variantId, quantity }] : variantId;
}

async function remove(
  change: Extract<Change, { op: "remove" }>,
  { order, scene, call, settled, again }: Turn,
): Promise<Worked> {
  const added = settled.map(({ variantId }) => variantId);
  const { lines, picked, ambiguity } = await pickLines(order.value, { ...change, added }, scene, call);
  if (ambiguity) {
    const others = change.items.filter((item) => item !== ambiguity.item && (item.words || item.lineId));
    const quantity = ambiguity.item?.quantity ?? change.quantity;
    const withLine = (lineId: string): Task => again({ op: "remove", items: [{ lineId, quantity }, ...others] });
    const command = again({ op: "remove", items: [{ quantity }, ...others] });
    return askWhichItem(ambiguity, { order, again: withLine, fill: { command, field: "item" } });
  }
  if (picked.some(({ item }) => !isQuantity(item.quantity ?? 1))) return BAD_QUANTITY;
  return picked.flatMap(({ line: { variantId }, item }) =>
    variantId ? { variantId, quantity: -(item.quantity ?? heldOf(variantId, lines, settled)) } : [],
  );
}

type Swap = Extract<Change, { op: "change" }>;

/** The variant that a line is to become: itself, another of its product, or where the words name one, another product. */
async function targetOf(change: Swap, variantId: string, turn: Turn): Promise<string | Step> {
  const { options = [], hints, to, quantity, more } = change;
  const toProduct = (productId: string, chosen: string[]): Task =>
    turn.again({ ...change, to: { productId }, options: chosen });
  if (to) return variantToAdd({ product: to, options }, toProduct, turn);
  const isCount = quantity !== undefined || more !== undefined;
  if (isCount && options.length === 0) return variantId;
  const read = await turn.call("choose_other_variant", { variantId, options, hints });
  if (!read.value) return { say: [cannotBeHad({ read })], failure: "unknown_reference" };
  const choice = within(read, read.value);
  if (choice.value.outcome === "chosen" && (isCount || choice.value.variantId !== variantId))
    return choice.value.variantId;
  const like = choice.value.product.productId;
  if (choice.value.outcome === "not_made" || (choice.value.outcome === "chosen" && options.length > 0)) {
    const words = options.join(" ").slice(0, 200);
    const { sure, matches } = (await turn.call("link_product", { words, options: [], seen: [], like })).value;
    if (sure && matches.some(({ productId }) => productId !== like))
      return variantToAdd({ product: { words }, like }, toProduct, turn);
  }
  const kept = choice.value.outcome === "ask" ? options : [];
  const again = (added: string[]): Task => turn.again({ ...change, hints: "", options: [...kept, ...added].slice(-6) });
  const besides = [
    { label: t("button.oneMore"), command: turn.again({ op: "change", lineId: change.lineId, more: 1 }) },
    { label: t("button.removeIt"), command: turn.again({ op: "remove", items: [{ lineId: change.lineId }] }) },
  ];
  return askForVariant(choice, again, besides);
}

async function swap(change: Swap, turn: Turn): Promise<Worked> {
  const { order, scene, call, settled, again } = turn;
  const added = settled.map(({ variantId }) => variantId);
  const { lines, picked, ambiguity } = await pickLines(
    order.value,
    { items: [change], mentioned: change.mentioned, added },
    scene,
    call,
    ({ variantId }) => settled.find((each) => each.variantId === variantId)?.quantity !== 0,
  );
  const withLine = (lineId?: string): Swap => ({ ...change, words: undefined, mentioned: [], lineId });
  const fitting =
    ambiguity && !ambiguity.isUnknown && change.options?.[0] ? await linesThatTake(ambiguity.among, change, call) : [];
  const [line, other] = ambiguity ? fitting : picked.map((each) => each.line);
  if (!line?.variantId || other) {
    const among = ambiguity ?? { among: picked.map((each) => each.line) };
    return askWhichItem(among, {
      order,
      again: (lineId) => again(withLine(lineId)),
      fill: { command: again(withLine()), field: "item" },
    });
  }
  const held = heldOf(line.variantId, lines, settled);
  const quantity =
    change.part === undefined ? (change.quantity ?? held) + (change.more ?? 0) : Math.min(change.part, held);
  if (quantity !== 0 && !isQuantity(quantity)) return BAD_QUANTITY;
  const variantId = await targetOf(withLine(line.lineId), line.variantId, turn);
  if (typeof variantId !== "string") return variantId;
  return [
    { variantId: line.variantId, quantity: change.part === undefined ? -held : -quantity },
    { variantId, quantity },
  ];
}

/** Works out one change. */
export function workOut(change: Change, turn: Turn): Promise<Worked> {
  if (change.op === "add") return add(change, turn);
  return change.op === "remove" ? remove(change, turn) : swap(change, turn);
}
