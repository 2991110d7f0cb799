export type Meta = { key: string; value: unknown };

/** An error as WordPress's REST API sends it. */
export class RestError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(code);
  }
}

/** What the parts of a fake site share. */
export type Site = {
  url: string;
  /** By tab, under names without their `woocommerce_`. */
  settings: Record<"general" | "tax" | "advanced", Record<string, string>>;
  /** In whole seconds, with no zone, as a `_gmt` field has it. */
  time(): string;
  announce(topic: string, payload: () => object): void;
};

export function escapeHtml(text: string): string {
  return text.replace(/&(?!#?\w+;)/g, "&amp;");
}

export function withMeta(meta: Meta[], added: Meta[] = []): Meta[] {
  return [...meta.filter(({ key }) => !added.some((each) => each.key === key)), ...added];
}

export function withFields(row: object, query: URLSearchParams): object {
  const fields = query.get("_fields")?.split(",");
  return fields ? Object.fromEntries(Object.entries(row).filter(([name]) => fields.includes(name))) : row;
}

/** The site is eight hours behind GMT. A time is taken as local unless told otherwise, and one with a zone is made local. */
function modifiedAfter(query: URLSearchParams): string {
  const given = query.get("modified_after");
  if (!given) return "";
  const hours = (query.has("dates_are_gmt") ? 0 : 8) - (given.endsWith("Z") ? 8 : 0);
  return new Date(Date.parse(`${given.slice(0, 19)}Z`) + hours * 3_600_000).toISOString().slice(0, 19);
}

/** One page of rows that are given in the order of their ids. The newest come first unless asked otherwise. */
export function pageOf<Row extends { id: number; date_modified_gmt?: string }>(
  all: Iterable<Row>,
  query: URLSearchParams,
  show: (row: Row) => object,
): Response {
  const size = Number(query.get("per_page") ?? 10);
  if (size > 100) throw new RestError(400, "rest_invalid_param");
  const include = query.has("include") ? new Set(query.get("include")?.split(",").map(Number)) : null;
  const after = modifiedAfter(query);
  const rows = [...all].filter(
    ({ id, date_modified_gmt = "" }) => (include?.has(id) ?? true) && (!after || date_modified_gmt > after),
  );
  if (query.get("order") !== "asc") rows.reverse();
  const offset = Number(query.get("offset")) || (Number(query.get("page") ?? 1) - 1) * size;
  const page = rows.slice(offset, offset + size);
  // Past the end, the count is lost too.
  const headers = { "x-wp-total": String(page.length > 0 ? rows.length : 0) };
  return Response.json(
    page.map((row) => withFields(show(row), query)),
    { headers },
  );
}
