import { z } from "zod";
import type { Listed, Listing, RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import type { AdminApi } from "./admin-api";
import { isWhole, type Order, orderSchema } from "./order-schema";
import { LONG_ORDER, ORDER, ORDER_NAMES, ORDERS } from "./queries";
import { numberOf, remoteOrderOf } from "./remote-order";
import { readShop } from "./shop";
import { changedSince, gid, idSchema, nodesOf, pageOf, searchTerm } from "./values";

const ORDERS_A_PAGE = 10;
const ORDERS_OF_A_BUYER = 10;
/** Shopify's search also finds addresses that are only alike, which could push a buyer's own off the first page. */
const MOST_SEARCHED = 50;

const oneSchema = z.object({ order: orderSchema.nullable() });
const listSchema = z.object({ orders: pageOf(orderSchema.nullable().catch(null)) });
const namesSchema = z.object({ orders: nodesOf(z.object({ id: idSchema, name: z.string() })) });

async function withAllLines(api: AdminApi, order: Order | null): Promise<Order | null> {
  if (!order || isWhole(order)) return order;
  return (await api.page(LONG_ORDER, { id: gid("Order", order.id), first: 250 }, oneSchema)).order;
}

export async function readOrder(api: AdminApi, id: string): Promise<RemoteOrder | null> {
  const order = await withAllLines(api, (await api.query(ORDER, { id: gid("Order", id) }, oneSchema)).order);
  if (order && !isWhole(order)) throw new StoreTrouble("down", "An order has too many lines to be read from Shopify.");
  return order && remoteOrderOf(order, api.origin);
}

type Search = { query: string | null; after: string | null; sortKey: "ID" | "CREATED_AT"; reverse: boolean };

/** An order that cannot be read is left out, unless none can. */
async function search(api: AdminApi, variables: Search): Promise<Listed<RemoteOrder>> {
  const { orders } = await api.page(ORDERS, { ...variables, first: ORDERS_A_PAGE }, listSchema);
  if (orders.nodes.length > 0 && orders.nodes.every((order) => order === null))
    throw new StoreTrouble("down", "Shopify's answer could not be read.");
  const items: RemoteOrder[] = [];
  for (const node of orders.nodes) {
    const order = await withAllLines(api, node);
    if (order && isWhole(order)) items.push(remoteOrderOf(order, api.origin));
  }
  return { items, next: orders.next };
}

export async function listOrders(api: AdminApi, { since, cursor }: Listing): Promise<Listed<RemoteOrder>> {
  if (cursor !== null) await api.rest();
  return search(api, { query: changedSince(since), after: cursor, sortKey: "ID", reverse: false });
}

export async function ordersOf(api: AdminApi, email: string): Promise<RemoteOrder[]> {
  const own: RemoteOrder[] = [];
  let after: string | null = null;
  let searched = 0;
  do {
    const page = await search(api, { query: searchTerm("email", email), after, sortKey: "CREATED_AT", reverse: true });
    own.push(...page.items.filter((order) => order.email === email));
    searched += Math.max(page.items.length, 1);
    after = page.next;
  } while (after !== null && own.length < ORDERS_OF_A_BUYER && searched < MOST_SEARCHED);
  return own.slice(0, ORDERS_OF_A_BUYER);
}

function isMeantBy(typed: string, number: string, affixed: string): boolean {
  const [given, full] = [typed.toLowerCase(), number.toLowerCase()];
  return full === given || full === numberOf(affixed).toLowerCase() || full.replace(/^\D+|\D+$/g, "") === given;
}

export async function ordersNumbered(api: AdminApi, number: string): Promise<RemoteOrder[]> {
  const typed = numberOf(number);
  if (typed === "") return [];
  const shop = await readShop(api);
  const affixed = `${shop.orderNumberFormatPrefix}${typed}${shop.orderNumberFormatSuffix}`;
  // An order keeps the name that it was given, whatever the prefix has become since.
  const names = [...new Set([affixed, `#${typed}`, typed])];
  const found = await Promise.all(
    names.map((name) => api.query(ORDER_NAMES, { query: searchTerm("name", name) }, namesSchema)),
  );
  const meant = found.flatMap(({ orders }) => orders).filter(({ name }) => isMeantBy(typed, numberOf(name), affixed));
  const orders = await Promise.all([...new Set(meant.map(({ id }) => id))].map((id) => readOrder(api, id)));
  return orders.filter((order) => order !== null);
}
