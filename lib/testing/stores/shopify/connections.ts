import { GraphQLError } from "graphql";

export type PageArguments = { first?: number; after?: string | null; reverse?: boolean; query?: string | null };

type Term = { field: string; comparator: string; value: string };
export type Filters<Item> = Record<string, (item: Item, term: Term) => boolean>;

const MOST_A_PAGE = 250;
const TERM = /(\w+):(>=|<=|>|<|)(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|(\S+))/g;

function cursorOf(id: number): string {
  return btoa(JSON.stringify({ last_id: id }));
}

/** A page of records that are in the order of their ids. A cursor stays good when its record is deleted. */
export function connection<Item extends { id: number }>(
  items: Item[],
  { first, after, reverse }: PageArguments,
  nodeOf: (item: Item) => object,
): object {
  if (first === undefined) throw new GraphQLError("you must provide one of first or last");
  if (first > MOST_A_PAGE) throw new GraphQLError(`first cannot exceed ${MOST_A_PAGE}`);
  const lastId: number | null = after ? JSON.parse(atob(after)).last_id : null;
  const rest = (reverse ? items.toReversed() : items).filter(
    ({ id }) => lastId === null || (reverse ? id < lastId : id > lastId),
  );
  const edges = rest.slice(0, first).map((item) => ({ cursor: cursorOf(item.id), node: nodeOf(item) }));
  return {
    edges,
    nodes: edges.map(({ node }) => node),
    pageInfo: { hasNextPage: rest.length > first, endCursor: edges.at(-1)?.cursor ?? null },
  };
}

/** Terms that must all hold, or several such with OR between. Shopify ignores a field that it does not know. */
export function search<Item>(items: Item[], query: string | null | undefined, filters: Filters<Item>): Item[] {
  if (!query) return items;
  const choices: Term[][] = [[]];
  let end = 0;
  for (const match of query.matchAll(TERM)) {
    const [whole, field = "", comparator = "", double, single, bare] = match;
    if (/\bOR\b/.test(query.slice(end, match.index))) choices.push([]);
    choices.at(-1)?.push({ field, comparator, value: (double ?? single ?? bare ?? "").replace(/\\(.)/g, "$1") });
    end = match.index + whole.length;
  }
  return items.filter((item) =>
    choices.some((terms) => terms.every((term) => filters[term.field]?.(item, term) ?? true)),
  );
}

export function isInRange(instant: string, { comparator, value }: Term): boolean {
  const ahead = Date.parse(instant) - Date.parse(value);
  return { ">=": ahead >= 0, ">": ahead > 0, "<=": ahead <= 0, "<": ahead < 0 }[comparator] ?? ahead === 0;
}

/** Shopify's search is not exact. This is looser still, so that whatever trusts it fails. */
export function isAlike(text: string | null, { value }: Term): boolean {
  return text?.toLowerCase().includes(value.toLowerCase()) ?? false;
}
