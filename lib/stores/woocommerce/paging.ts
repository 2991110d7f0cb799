import { z } from "zod";
import type { Listing } from "@/lib/stores/connected/remote";
import { type Api, bodyOf, type Query } from "./api";
import { idField } from "./fields";

export const PAGE_SIZE = 100;
export const rowsSchema = z.array(z.looseObject({ id: idField }));
type Row = z.infer<typeof rowsSchema>[number];

/** `after` gives the cursor for when the first so many rows have been taken. */
type Page = { rows: Row[]; after(taken: number): string | null };

function inChunks<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / PAGE_SIZE) }, (_, index) =>
    items.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
  );
}

/** Times are kept in whole seconds and compared strictly. One with a zone would be moved into the site's own. */
function changedSince(since: Date | null): Query {
  if (!since) return {};
  return { modified_after: new Date(since.getTime() - 1000).toISOString().slice(0, 19), dates_are_gmt: "true" };
}

/**
 * WooCommerce pages only by position, and a deletion moves every later row up. So rows are read in the order of their
 * ids, and each page starts on the last row of the one before. If it starts past that row, it is read from further back.
 */
export async function readPage(api: Api, path: string, query: Query, { since, cursor }: Listing): Promise<Page> {
  const [start = 0, lastId = 0] = cursor?.split(":").map(Number) ?? [];
  const ordered = { ...query, ...changedSince(since), orderby: "id", order: "asc", per_page: PAGE_SIZE };
  for (let offset = start; ; offset = Math.max(0, offset - PAGE_SIZE / 2)) {
    const reply = await api.call("GET", path, { ...ordered, offset });
    const all = bodyOf(reply, rowsSchema);
    if (offset > 0 && (all[0]?.id ?? Infinity) > lastId) continue;
    const rows = all.filter(({ id }) => id > lastId);
    const more =
      all.length > 1 && (reply.total === null ? all.length === PAGE_SIZE : offset + all.length < reply.total);
    return {
      rows,
      after(taken) {
        if (taken === rows.length && !more) return null;
        return `${offset + all.length - rows.length + taken - 1}:${rows[taken - 1]?.id ?? lastId}`;
      },
    };
  }
}

/** Those of these ids that exist. */
export async function readRows(
  api: Api,
  path: string,
  query: Query,
  ids: readonly (number | string)[],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const chunk of inChunks(ids)) {
    const wanted = new Set(chunk.map(Number));
    const found = await api.read(path, { ...query, include: chunk.join(), per_page: PAGE_SIZE }, rowsSchema);
    rows.push(...found.filter(({ id }) => wanted.has(id)));
  }
  return rows;
}

/** A short list, from its start. `whole` is false if it is longer than so many pages. */
export async function readList<T>(
  api: Api,
  path: string,
  query: Query,
  item: z.ZodType<T>,
  mostPages: number,
): Promise<{ items: T[]; whole: boolean }> {
  const items: T[] = [];
  for (let page = 1; page <= mostPages; page++) {
    const found = await api.read(path, { ...query, per_page: PAGE_SIZE, page }, z.array(item));
    items.push(...found);
    if (found.length < PAGE_SIZE) return { items, whole: true };
  }
  return { items, whole: false };
}
