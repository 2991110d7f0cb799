import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { unitsToExchange } from "@/lib/commerce/orders/exchanges/price-exchange";
import type { Order } from "@/lib/commerce/orders/order";
import { readOwnOrder, readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { unclaimedOf } from "@/lib/commerce/orders/refunds/amounts";
import { inEitherLanguage } from "@/lib/core/languages/word-lists";
import { isSize, stemsOf } from "@/lib/core/product-words";
import { present } from "@/lib/core/result";
import { fold } from "@/lib/core/text";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { VariantChoice } from "@/lib/core/vocabulary/shopping";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import { tool } from "@/lib/engine/tool";
import { chooseAmong, outlineOf } from "@/lib/features/discovery";
import type { Goods, Wanted } from "@/lib/features/order-goods/goods";
import { goodsIn } from "@/lib/features/order-goods/read";
import { WORDS } from "@/lib/features/order-goods/words";
import { hearMessage } from "@/lib/understanding/choose/hear";
import { linkLines } from "./link-lines";

const ORDERS_SEARCHED = 20;

export type GoodsLine = {
  lineId: string;
  variantId: string | null;
  sku: string;
  title: string;
  quantity: number;
  /** Its units that no refund or exchange covers, and those of them that have been sent. */
  unclaimed: number;
  exchangeable: number;
};

function linesOf(order: Order): GoodsLine[] {
  return order.lines.map((line) => ({
    ...{ lineId: line.id, variantId: line.variantId, sku: line.sku, title: line.title, quantity: line.quantity },
    unclaimed: unclaimedOf(order, line).quantity,
    exchangeable: unitsToExchange(order, line),
  }));
}

const isYes = (value: string): boolean => inEitherLanguage(WORDS.yes, fold(value));
const isNone = (value: string): boolean => inEitherLanguage(WORDS.none, fold(value));

/** Each option that has these words beside its name, as in "no backlight" and "size 9". With `alone`, each value too. */
function hinted({ optionNames, variants }: ProductRecord, from: string[], hints: string, alone: boolean): string[] {
  const said = ` ${stemsOf(hints).join(" ")} `;
  const has = (...parts: string[]): boolean => said.includes(` ${stemsOf(parts.join(" ")).join(" ")} `);
  return optionNames.flatMap((name, at) => {
    const values = [...new Set(variants.flatMap(({ options }) => options[at] || []))];
    const others = values.filter((value) => value !== from[at]).sort((one, other) => other.length - one.length);
    const isTelling = (value: string): boolean =>
      !isYes(value) && !isNone(value) && !/^\d+$/.test(value) && (value.length > 2 || !isSize(value));
    const value = others.find(
      (each) =>
        has(each, name) ||
        has(name, each) ||
        WORDS.to.words().some((to) => has(name, to, each)) ||
        (alone && isTelling(each) && has(each)),
    );
    if (value) return [`${name}: ${value}`];
    if (!has(name) || !values.some(isNone)) return [];
    const nay = WORDS.lacking.words().some((words) => has(words, name));
    return nay ? [`no ${name}`] : values.some(isYes) ? [name] : [];
  });
}

export const TOOLS = {
  /** An order's lines, with `added` variants as further ones, and for each name the lines that it fits. */
  link_order_lines: tool(
    async ({ app, actor }, asked: { id: string; names: { words: string; loose: boolean }[]; added?: string[] }) => {
      const own = linesOf(present(await readOwnOrder(app, actor, { id: asked.id }), "the buyer's own order"));
      const fresh = (asked.added ?? []).filter((id) => !own.some(({ variantId }) => variantId === id));
      const lines = [
        ...own,
        ...(await readVariants(app, fresh)).map(
          ({ variantId, sku, title }): GoodsLine => ({
            ...{ lineId: variantId, variantId, sku, title, quantity: 0, unclaimed: 0, exchangeable: 0 },
          }),
        ),
      ];
      return { lines, matches: await linkLines(app, lines, asked.names) };
    },
  ),

  /** The numbers of the buyer's recent orders that hold something by one of these names. */
  find_orders_holding: tool(async ({ app, actor }, { names }: { names: string[] }): Promise<{ number: string }[]> => {
    const orders = await readOwnOrders(app, actor, ORDERS_SEARCHED);
    if (orders.length === 0) return [];
    const matches = (
      await linkLines(
        app,
        orders.flatMap(linesOf),
        names.map((words) => ({ words, loose: false })),
      )
    ).flat();
    return orders.filter(({ lines }) => lines.some(({ id }) => matches.includes(id))).map(({ number }) => ({ number }));
  }),

  /** For words that come to a flow unread: a typed answer, or those in a released button. */
  read_goods: tool(async ({ app }, { text }: { text: string }): Promise<Goods> => {
    const { whole, hear } = await hearMessage(app, text, { state: EMPTY_STATE, goals: [], turn: null }, []);
    return goodsIn(hear(whole));
  }),

  /** The variant that differs from this one as asked. Null for a product that is no longer sold. */
  choose_other_variant: tool(
    async (
      { app },
      { variantId, options = [], hints = "" }: Wanted & { variantId: string },
    ): Promise<VariantChoice | null> => {
      const [variant] = await readVariants(app, [variantId]);
      const [product] = await readProducts(app, variant ? [variant.productId] : []);
      if (!variant || !product) return null;
      const from = variant.options;
      const choose = (criteria: string[]): VariantChoice =>
        chooseAmong(product, { options: criteria, preferred: [], from });
      const isChange = (choice: VariantChoice): boolean =>
        choice.outcome === "chosen" && choice.variantId !== variantId;
      const tagged = choose([...options, ...hinted(product, from, hints, false)]);
      const byHints = choose(hinted(product, from, hints, true));
      const choice = !isChange(tagged) && tagged.outcome !== "sold_out" && isChange(byHints) ? byHints : tagged;
      const isSame = choice.outcome !== "not_made" && choice.chosen.join() === from.filter(Boolean).join();
      // Whether the variant that they have is in stock is beside the point.
      return isSame
        ? { ...choice, outcome: "chosen", variantId, stock: variant.stock, product: outlineOf(product) }
        : choice;
    },
  ),
};
