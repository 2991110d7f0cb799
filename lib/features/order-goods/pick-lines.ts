import { truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { set } from "@/lib/core/vocabulary/patches";
import type { ReturnReason } from "@/lib/core/vocabulary/returns";
import type { Question, State } from "@/lib/core/vocabulary/state";
import type { Fact } from "@/lib/engine/fact";
import { type CallTool, isFresh, type Step } from "@/lib/engine/flow";
import type { Goods, Item } from "./goods";
import { whichItem } from "./replies";
import type { GoodsLine } from "./tools";

const OFFERED_ITEMS = 8;

/** With no `quantity`, all of the line that can be had. */
export type Picked<Each extends Item = Item> = { line: GoodsLine; item: Partial<Each> };

/**
 * `picked` is what is clear. With `ambiguity` something is not: `among` are the lines that it could be, and `item` is the
 * name that fits none of them or several.
 */
export type Picking<Each extends Item = Item> = {
  lines: GoodsLine[];
  picked: Picked<Each>[];
  ambiguity?: { among: GoodsLine[]; item?: Each; isUnknown?: boolean; unknownKept?: string };
};

/** The items of this order that were last spoken of. */
export function matterInMind(
  { state: { order }, ...scene }: Scene,
  number: string,
): NonNullable<State["order"]>["matter"] {
  return order?.number === number && isFresh(order, scene) ? order.matter : undefined;
}

/** What was said to be wrong with these very items. It says nothing of any other. */
export function reasonInMind(scene: Scene, number: string, lines: { lineId: string }[]): ReturnReason | undefined {
  const matter = matterInMind(scene, number);
  return lines.every(({ lineId }) => matter?.lines.some((each) => each.lineId === lineId))
    ? matter?.reasonKind
    : undefined;
}

type Asked<Each extends Item> = Omit<Goods, "items"> & {
  items: Each[];
  /** Variants that are not in the order yet, and can be spoken of all the same. */
  added?: string[];
};

/** The lines that a request is about. A name that is not recognised never widens into more than was named. */
export async function pickLines<Each extends Item>(
  order: OrderView,
  { items, kept = [], mentioned = [], all, quantity, added }: Asked<Each>,
  scene: Scene,
  call: CallTool,
  isOpen: (line: GoodsLine) => boolean = () => true,
): Promise<Picking<Each>> {
  const names = [
    ...[...items.flatMap(({ words }) => words ?? []), ...kept].map((words) => ({ words, loose: true })),
    ...mentioned.map((words) => ({ words, loose: false })),
  ];
  const { lines, matches } = (await call("link_order_lines", { id: order.id, names, added })).value;
  const fitting = (words: string): GoodsLine[] =>
    lines.filter(({ lineId }) => matches[names.findIndex((name) => name.words === words)]?.includes(lineId));
  // Where all that there is would stay, it is some units of it that do: "three of the mugs are fine".
  const staying = lines.length === 1 ? [] : kept.flatMap(fitting);
  const open = lines.filter((line) => isOpen(line) && !staying.includes(line));
  const narrowed = (some: GoodsLine[]): GoodsLine[] =>
    some.some((line) => open.includes(line)) ? some.filter((line) => open.includes(line)) : some;

  const picked: Picked<Each>[] = [];
  const named = items.flatMap((item) => {
    const fits = item.lineId
      ? lines.filter(({ lineId }) => lineId === item.lineId)
      : item.words && narrowed(fitting(item.words));
    return fits ? [{ item, fits }] : [];
  });
  const hinted = [...new Set(mentioned.flatMap(fitting))].filter((line) => open.includes(line));
  const isAnyFound = hinted.length > 0 || named.some(({ fits }) => fits.length > 0);
  let ambiguity: Picking<Each>["ambiguity"];
  for (const { item, fits } of named) {
    if (fits.length === 1 || (all && fits.length > 0)) picked.push(...fits.map((line) => ({ line, item })));
    // "The holder, in two colours. Return the burgundy one."
    else if (
      fits.length > 1 &&
      named.some((other) => other.fits.length === 1 && fits.includes(other.fits[0] as GoodsLine))
    )
      continue;
    else if (fits.length > 1) ambiguity ??= { among: fits, item };
    else if (!(item.mayBePart && isAnyFound)) ambiguity ??= { among: open, item, isUnknown: true };
  }
  if (picked.length > 0 || ambiguity)
    return {
      lines,
      ambiguity,
      picked: picked.filter(({ line }, at) => picked.findIndex((each) => each.line === line) === at),
    };

  const item: Partial<Each> = { ...items[0], ...(quantity && { quantity }) } as Partial<Each>;
  const each = (some: GoodsLine[]): Picking<Each> => ({ lines, picked: some.map((line) => ({ line, item })) });
  const unknownKept = kept.find((words) => fitting(words).length === 0);
  if (unknownKept && hinted.length !== 1) return { lines, picked, ambiguity: { among: open, unknownKept } };
  // "Both" and "those two" are all of them only where there are that many.
  if (open.length > 1 && open.length === item.quantity && open.every((line) => line.quantity === 1))
    return { lines, picked: open.map((line) => ({ line, item: { ...item, quantity: undefined } })) };
  if (hinted.length === 1 && !(all && staying.length > 0)) return each(hinted);
  // The only line is not meant by the name of another of the shop's things.
  const namesAnother = hinted.length === 0 && mentioned.some((words) => words.includes(" "));
  if (lines.length === 1 && !all && (namesAnother || (kept.length > 0 && !item.quantity)))
    return { lines, picked, ambiguity: { among: open } };
  if (all || staying.length > 0 || open.length === 1) return each(open);
  const inMind = (matterInMind(scene, order.number)?.lines ?? []).flatMap(({ lineId, quantity }) =>
    open
      .filter((line) => line.lineId === lineId)
      .map((line) => ({ line, item: { ...item, quantity: item.quantity ?? quantity } })),
  );
  return inMind.length > 0 && hinted.length === 0
    ? { lines, picked: inMind }
    : { lines, picked, ambiguity: { among: open } };
}

type Asking = {
  order: Fact<OrderView>;
  /** The command that goes on with this line. */
  again(lineId: string): Command;
  /** Where a typed name goes. */
  fill: Pick<NonNullable<Question["fill"]>, "command" | "field">;
  besides?: { label: string; command: Command }[];
};

type Ambiguity = {
  among: Pick<GoodsLine, "lineId" | "title">[];
  item?: Item;
  isUnknown?: boolean;
  unknownKept?: string;
};

export function askWhichItem(
  { among, item, isUnknown, unknownKept }: Ambiguity,
  { order, again, fill, besides = [] }: Asking,
): Step {
  const options = [
    ...among
      .slice(0, OFFERED_ITEMS)
      .map(({ lineId, title }) => ({ label: truncate(title, 80), command: again(lineId) })),
    ...besides,
  ];
  const offered = options.map(({ label, command }) => choice(label, command));
  return {
    say: [whichItem({ order }, { offered, unknown: isUnknown ? item?.words : undefined, unknownKept })],
    patches: [set("question", { topic: "order_item", options, fill: { ...fill, expects: "text" } })],
    ...(isUnknown && { failure: "unknown_reference" }),
  };
}
