import { z } from "zod";
import type { Listed, Listing, RemoteOrder } from "@/lib/stores/connected/remote";
import type { Api } from "./api";
import { idField, textField } from "./fields";
import { toOrder } from "./order";
import { ORDER_FIELDS, orderSchema, readRecord, withRefunds } from "./order-record";
import { readList, readPage, readRows } from "./paging";

const LATEST = 10;
/** A search matches parts of names, addresses and products too, so what is wanted may be far down. */
const SEARCH_PAGES = 5;
const NEWEST_FIRST = { orderby: "date", order: "desc" };

const numberedSchema = z.object({ id: idField, number: z.coerce.string() });
const ownedSchema = z.object({ id: idField, billing: z.object({ email: textField }) });

/** One that cannot be read is left out, and does not take the others with it. */
async function ordersIn(api: Api, rows: unknown[]): Promise<RemoteOrder[]> {
  const orders: RemoteOrder[] = [];
  for (const row of rows) {
    const { data } = orderSchema.safeParse(row);
    const record = data && (await withRefunds(api, data));
    if (record) orders.push(toOrder(api, record));
  }
  return orders;
}

export async function readOrder(api: Api, id: string): Promise<RemoteOrder | null> {
  const record = await readRecord(api, id);
  return record && toOrder(api, record);
}

export async function listOrders(api: Api, listing: Listing): Promise<Listed<RemoteOrder>> {
  const { rows, after } = await readPage(api, "orders", ORDER_FIELDS, listing);
  return { items: await ordersIn(api, rows), next: after(rows.length) };
}

function bare(number: string): string {
  return number.trim().replace(/^#/, "").toLowerCase();
}

function lastDigitsOf(number: string): string | undefined {
  return number
    .match(/\d+/g)
    ?.at(-1)
    ?.replace(/^0+(?=\d)/, "");
}

/** A number is the order's id unless a plug-in makes it. One may dress the id, or keep a count that only a search finds. */
export async function ordersNumbered(api: Api, number: string): Promise<RemoteOrder[]> {
  const typed = bare(number);
  const digits = lastDigitsOf(typed);
  if (digits === undefined) return [];
  const isMeant = (order: { number: string }): boolean =>
    bare(order.number) === typed || (/^\d+$/.test(typed) && lastDigitsOf(order.number) === digits);
  const byId = await readOrder(api, digits);
  if (byId && bare(byId.number) === typed) return [byId];
  const { items } = await readList(
    api,
    "orders",
    { search: typed, ...NEWEST_FIRST, _fields: "id,number" },
    numberedSchema,
    SEARCH_PAGES,
  );
  const others = items.filter((each) => isMeant(each) && String(each.id) !== byId?.id).slice(0, LATEST);
  const found = await ordersIn(
    api,
    await readRows(
      api,
      "orders",
      ORDER_FIELDS,
      others.map(({ id }) => id),
    ),
  );
  return [...(byId ? [byId] : []), ...found].filter(isMeant);
}

export async function ordersOf(api: Api, email: string): Promise<RemoteOrder[]> {
  if (!email) return [];
  const { items } = await readList(
    api,
    "orders",
    { search: email, ...NEWEST_FIRST, _fields: "id,billing" },
    ownedSchema,
    SEARCH_PAGES,
  );
  const ids = items.filter(({ billing }) => billing.email.trim().toLowerCase() === email).map(({ id }) => id);
  const rows = await readRows(api, "orders", { ...ORDER_FIELDS, ...NEWEST_FIRST }, ids.slice(0, 2 * LATEST));
  return (await ordersIn(api, rows)).filter((order) => order.email === email).slice(0, LATEST);
}
