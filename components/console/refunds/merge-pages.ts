type Loaded<Row> = { rows: Row[]; hasMore: boolean };

/** One list out of several that are paged alike. It stops where a page that has not been loaded could hold the next row. */
export function mergePages<Row extends { requestedAt: string }>(lists: Loaded<Row>[], oldestFirst: boolean): Row[] {
  const compare = (a: Row, b: Row): number =>
    (oldestFirst ? 1 : -1) * (Date.parse(a.requestedAt) - Date.parse(b.requestedAt));
  const ends = lists.flatMap(({ rows, hasMore }) => (hasMore ? rows.slice(-1) : []));
  return lists
    .flatMap(({ rows }) => rows)
    .filter((row) => ends.every((end) => compare(row, end) <= 0))
    .sort(compare);
}
