import { and, type SQL, sql } from "drizzle-orm";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listReportRowsContract, ReportRow, RowsQuery } from "@/lib/core/contracts/reports";
import { LIMITS } from "@/lib/core/limits";
import { toDecimal } from "@/lib/core/money";
import { ok, type Result, refuse } from "@/lib/core/result";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { MEASURES } from "@/lib/core/vocabulary/measures";
import type { Ctx } from "@/lib/platform/context";
import { type CsvRow, csvDownload } from "@/lib/platform/csv";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { readKeptDays } from "./day-figures";
import { onDays } from "./period";
import { describeRows, openRowSet, RAW_ROW, type RawRow, type RowSet, rowsOf } from "./row-set";

/** Reads back through ever more days at a time until it has enough, and passes over those that are known to have none. */
async function readRows(
  ctx: Ctx,
  set: RowSet,
  { group, day }: RowsQuery,
  limit: number,
  past?: SQL,
): Promise<RawRow[]> {
  const { period } = set;
  const kept = await readKeptDays(ctx, set);
  const mayHaveRows = (each: string): boolean =>
    (day ?? each) === each && (kept.get(each)?.groups.some(({ key }) => (group ?? key) === key) ?? true);
  const days = period.days.filter(mayHaveRows);
  const start = sql`${period.midnights[0]}::timestamptz`;
  const chosen = and(
    sql`after < ${start} and up_to >= ${start}`,
    group === undefined ? undefined : sql`key = ${group}`,
    past,
  );
  const found: RawRow[] = [];
  for (let atOnce = 1; days.length > 0 && found.length < limit; atOnce *= 4) {
    const rows = await ctx.db.execute<{ row: RawRow }>(sql`
      select ${RAW_ROW} as row from (select * from ${rowsOf(ctx, set, onDays(period, days.splice(-atOnce)))}
        where ${chosen} order by at desc, id desc limit ${limit - found.length}) page`);
    for (const { row } of rows) found.push(row);
  }
  return found;
}

export async function listReportRows(
  ctx: Ctx,
  measure: string,
  query: QueryOf<typeof listReportRowsContract>,
): Promise<Result<Page<ReportRow>>> {
  const set = await openRowSet(ctx, measure, query);
  if (!set.ok) return set;
  const past = pastCursor(query.cursor, "desc", [sql`at`, "time"], [sql`id`, "text"]);
  const rows = await readRows(ctx, set.value, query, query.limit + 1, past);
  const { items, next } = toPage(rows, query.limit, ({ at, id }) => [new Date(at), id]);
  return ok({ items: await describeRows(ctx, set.value, items), next });
}

export async function exportReport(ctx: Ctx, name: string, query: RowsQuery): Promise<Result<Response>> {
  const opened = await openRowSet(ctx, name, query);
  if (!opened.ok) return opened;
  const set = opened.value;
  const rows = await readRows(ctx, set, query, LIMITS.reportExportRows + 1);
  if (rows.length > LIMITS.reportExportRows)
    return refuse(
      "too_large",
      "export_too_large",
      `An export is limited to ${LIMITS.reportExportRows} rows. Choose a shorter period.`,
    );

  const { unit } = MEASURES[set.measure];
  const { currency, days } = set.period;
  const valueHeader = unit
    ? [{ money: `Amount (${currency})`, ms: "Milliseconds", rating: "Rating", tokens: "Tokens" }[unit]]
    : [];
  const cellsOf = ({ at, label, about, value, conversationId, position }: ReportRow): CsvRow => [
    ...[at, label, about],
    ...(unit ? [unit === "money" ? toDecimal(value ?? 0, currency) : value] : []),
    ctx.env.PUBLIC_URL + tracePath(conversationId, position),
  ];
  async function* batches(): AsyncGenerator<CsvRow[]> {
    for (let from = 0; from < rows.length; from += LIMITS.pageItems)
      yield (await describeRows(ctx, set, rows.slice(from, from + LIMITS.pageItems))).map(cellsOf);
  }
  return ok(
    csvDownload(
      `${set.measure}-${days[0]}-to-${days.at(-1)}.csv`,
      ["Time (UTC)", "Group", "About", ...valueHeader, "Trace"],
      batches(),
    ),
  );
}
