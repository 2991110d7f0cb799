import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { readItemAnswer } from "./read";
import { TOOLS } from "./tools";

export { ORDER_ITEM, REASON } from "./arguments";
export { goodsSchema, itemSchema, WANTED } from "./goods";
export { askForVariant, linesThatTake } from "./other-variant";
export { askWhichItem, matterInMind, type Picked, pickLines, reasonInMind } from "./pick-lines";
export { goodsIn, leaderOf, mentionedIn, swapsIn } from "./read";
export type { GoodsLine } from "./tools";

const names = { commands: [] as const, tools: TOOLS };

/** Tells which of an order's items the buyer means, and which variant they want instead, for every feature that asks. */
export const orderGoods: Declaration<typeof names> & Reads = {
  ...names,
  area: "Returns and exchanges",
  flows: {},
  awaited: readItemAnswer,
};
