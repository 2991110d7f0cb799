import { readCart } from "@/lib/commerce/cart/queries";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { readNeed } from "@/lib/commerce/catalog/search/by-need";
import type { Order } from "@/lib/commerce/orders/order";
import { readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { toDecimal } from "@/lib/core/money";
import { truncate } from "@/lib/core/text";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { RequestRecord } from "@/lib/core/vocabulary/reading";
import type { Question } from "@/lib/core/vocabulary/state";
import { isFresh } from "@/lib/engine/flow";
import type { InterpreterContext } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { exactlyNamed, linksOf, nameOf } from "@/lib/understanding/link/products";
import { readNames } from "@/lib/understanding/link/shop-terms";
import type { Given, Referent } from "./offer";

/** These bound the prompt, whatever the size of the shop, the cart or the orders. */
const MOST = { products: 24, byWords: 10, byMeaning: 12, cartLines: 30, orders: 4, orderItems: 15, values: 16 };
const CHARACTERS = { title: 120, value: 40, about: 200 };

/** The products that the message's words or its meaning may point at, each name's best match first. */
async function candidatesFor(
  app: Ctx,
  text: string,
  requests: readonly RequestRecord[],
): Promise<{ byWords: string[]; byMeaning: string[] }> {
  const [names, { near }] = await Promise.all([readNames(app), readNeed(app, text)]);
  const phrases = requests.flatMap(({ links }) =>
    [links, ...links.map((link) => [link])].filter((some) => some.length > 0),
  );
  const ranked = phrases.slice(0, 20).map((some) => {
    const name = nameOf(some.map(({ start, end }) => text.slice(start, end)).join(" "), names);
    return linksOf(name, names)
      .sort((one, other) => one.cost - other.cost || one.entry.title.localeCompare(other.entry.title))
      .map(({ entry }) => entry.productId);
  });
  const inTurns = Array.from({ length: MOST.byWords }, (_, at) => ranked.flatMap((ids) => ids[at] ?? [])).flat();
  const byWords = new Set([...exactlyNamed(text, names).map(({ entry }) => entry.productId), ...inTurns]);
  return {
    byWords: [...byWords].slice(0, MOST.byWords),
    byMeaning: near.slice(0, MOST.byMeaning).map(({ productId }) => productId),
  };
}

function describeProduct(
  { title, description, optionNames, variants, currency }: ProductRecord,
  shopText: (text: string, most: number) => string,
): object {
  const prices = variants.map(({ priceMinor }) => priceMinor).sort((one, other) => one - other);
  const valuesAt = (at: number): string[] =>
    [...new Set(variants.map(({ options }) => options[at] ?? ""))]
      .slice(0, MOST.values)
      .map((value) => shopText(value, CHARACTERS.value));
  return {
    title: shopText(title, CHARACTERS.title),
    price: [...new Set([prices[0], prices.at(-1)])].map((minor = 0) => toDecimal(minor, currency)).join(" to "),
    options:
      optionNames[0] &&
      Object.fromEntries(optionNames.map((name, at) => [shopText(name, CHARACTERS.value), valuesAt(at)])),
    soldOut: variants.every(({ stock }) => stock !== null && stock <= 0) || undefined,
    about: shopText(description, CHARACTERS.about) || undefined,
  };
}

async function productsIn(app: Ctx, orders: Order[]): Promise<string[]> {
  const variantIds = orders.flatMap(({ lines }) =>
    lines.slice(0, MOST.orderItems).flatMap(({ variantId }) => variantId ?? []),
  );
  return variantIds.length > 0 ? (await readVariants(app, variantIds)).map(({ productId }) => productId) : [];
}

/** What is in front of the buyer and what they may mean, under short ids. It has no address and no id of ours. */
export async function readSituation(
  app: Ctx,
  text: string,
  { state, turn }: InterpreterContext,
  requests: readonly RequestRecord[],
  redactor: Redactor,
): Promise<{ described: object; given: Given }> {
  const [currency, candidates, cart, orders] = await Promise.all([
    readCurrency(app),
    candidatesFor(app, text, requests),
    turn ? readCart(app, turn.buyerId) : null,
    turn ? readOwnOrders(app, turn, MOST.orders) : [],
  ]);
  const fresh = <Shown extends { session: number; at: string }>(shown: Shown | null): Shown | null =>
    shown && turn && isFresh(shown, { session: turn.session, now: app.now().toISOString() }) ? shown : null;
  const [shown, inHand] = [fresh(state.search)?.productIds ?? [], fresh(state.selected)?.productId];
  const lines = cart?.lines.slice(-MOST.cartLines) ?? [];
  const wanted = [
    ...shown,
    inHand ?? [],
    ...candidates.byWords,
    ...lines.map(({ productId }) => productId),
    ...(await productsIn(app, orders)),
    ...candidates.byMeaning,
  ];
  // By title, so that the order suggests no choice.
  const products = (await readProducts(app, [...new Set(wanted.flat())].slice(0, MOST.products))).sort((one, other) =>
    one.title.localeCompare(other.title),
  );

  const ids = new Map<string, Referent>();
  const idOf = (letter: string, referent: Referent): string => {
    const id = `${letter}${[...ids.values()].filter(({ kind }) => kind === referent.kind).length + 1}`;
    ids.set(id, referent);
    return id;
  };
  const shopText = (words: string, most: number): string =>
    truncate(redactor.redactShopText(truncate(words, 2 * most)), most);
  const describeQuestion = ({ topic, options, fill, yes }: Question): object => ({
    topic,
    takesYesOrNo: yes && true,
    choices: options?.map(({ label }) => ({
      id: idOf("a", { kind: "choice", label }),
      label: shopText(label, CHARACTERS.title),
    })),
    waitsFor: fill && `${fill.field} of ${fill.command.type}`,
  });
  const described = {
    currency,
    products: products.map((product) => ({
      id: idOf("p", { kind: "product", productId: product.productId, title: product.title }),
      shown: shown.indexOf(product.productId) + 1 || undefined,
      inHand: product.productId === inHand || undefined,
      ...describeProduct(product, shopText),
    })),
    cart: lines.map(({ productId, variantId, title, quantity, unitMinor }) => ({
      id: idOf("c", { kind: "cart line", productId, variantId, title }),
      ...{ title: shopText(title, CHARACTERS.title), quantity, price: toDecimal(unitMinor, currency) },
      lastSpokenOf: variantId === fresh(state.cartLine)?.variantId || undefined,
    })),
    orders: orders.map(({ number, status, paymentStatus, lines }) => ({
      ...{ number, status, paymentStatus },
      lastSpokenOf: number === fresh(state.order)?.number || undefined,
      items: lines.slice(0, MOST.orderItems).map(({ id: lineId, title, quantity }) => ({
        id: idOf("i", { kind: "order item", lineId, orderNumber: number }),
        ...{ title: shopText(title, CHARACTERS.title), quantity },
      })),
    })),
    question: state.question && describeQuestion(state.question),
  };
  const given = {
    ...{ message: text, ids, currency },
    options: products.flatMap(({ variants }) => variants.flatMap(({ options }) => options)),
    expects: state.question?.fill?.expects,
    orderNumbers: orders.map(({ number }) => number),
    quantities: [...lines, ...orders.flatMap((order) => order.lines)].map(({ quantity }) => quantity),
    pricesMinor: products.flatMap(({ variants }) => variants.map(({ priceMinor }) => priceMinor)),
  };
  return { described, given };
}
