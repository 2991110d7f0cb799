import {
  and,
  arrayContains,
  asc,
  desc,
  eq,
  getTableColumns,
  inArray,
  isNotNull,
  isNull,
  type SQL,
  sql,
} from "drizzle-orm";
import { staffMembers } from "@/drizzle/schema/identity";
import { conversations } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { caseSubjects, cases } from "@/drizzle/schema/support";
import type { CaseItem, InboxView, listCasesContract } from "@/lib/core/contracts/cases";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import { ok, type Result } from "@/lib/core/result";
import { supportSetting } from "@/lib/core/settings/support";
import { truncate } from "@/lib/core/text";
import { PRIORITIES, scopeOf } from "@/lib/core/vocabulary/cases";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { buyerGave, readBuyers, searchBuyers } from "@/lib/identity/queries";
import { type Ctx, later } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { readSetting } from "@/lib/platform/settings/read";
import { caseHolds, casesHolding, ITS_EVENTS } from "@/lib/support/case-words";
import { NO_SUCH_CASE } from "@/lib/support/change-case";
import { type CaseRow, IS_UNRESOLVED, PAUSED_SUBJECTS } from "@/lib/support/queries";

type Query = QueryOf<typeof listCasesContract>;

const PREVIEW_CHARACTERS = 140;
const MATCHED_BUYERS = 200;
/** A search first reads so many pages of cases in order, and gathers every match only if they do not fill one. */
const PAGES_READ_THROUGH = 3;

const DUE_AT = sql`case when ${cases.firstRespondedAt} is null
  then least(${cases.firstResponseDueAt}, ${cases.resolutionDueAt}) else ${cases.resolutionDueAt} end`;
const RANKS = PRIORITIES.toReversed();
const RANK = sql`array_position(${sql.raw(`'{${RANKS.join(",")}}'::text[]`)}, ${cases.priority})`;

const PREVIEW = sql<
  string | null
>`(select e.body ->> 'text' from ${ITS_EVENTS} and e.kind in ('message', 'said') order by e.position desc limit 1)`;

function dueAtOf({ firstRespondedAt, firstResponseDueAt, resolutionDueAt }: CaseRow): Date {
  return firstRespondedAt || resolutionDueAt < firstResponseDueAt ? resolutionDueAt : firstResponseDueAt;
}

export async function viewConditions(ctx: Ctx, staffId: string): Promise<Record<InboxView, SQL | undefined>> {
  const { nearDeadlineMinutes } = await readSetting(ctx, supportSetting);
  const open = eq(cases.status, "open");
  return {
    open,
    mine: and(open, eq(cases.assigneeId, staffId)),
    unassigned: and(open, isNull(cases.assigneeId)),
    held: and(open, isNotNull(cases.hold)),
    due: and(IS_UNRESOLVED, sql`${DUE_AT} <= ${later(ctx.now(), nearDeadlineMinutes * 60_000).toISOString()}`),
    snoozed: eq(cases.status, "snoozed"),
    resolved: eq(cases.status, "resolved"),
  };
}

function amongIds(selects: SQL[]): SQL {
  return sql`${cases.id} = any(array(${sql.join(selects, sql` union all `)}))`;
}

function idsWhere(condition: SQL): SQL {
  return sql`select id from ${cases} where ${condition}`;
}

/** By its own number or an order's, which few cases share. */
function numbered(q: string): SQL[] {
  const number = /^#?(\d{1,9})$/.exec(q)?.[1];
  const theOrder = sql`from ${orders} where number_key = ${orderNumberKey(q)}`;
  return [
    sql`select case_id from ${caseSubjects} where subject_id in (select id ${theOrder})`,
    idsWhere(sql`${cases.buyerId} in (select buyer_id ${theOrder})`),
    ...(number ? [idsWhere(eq(cases.number, Number(number)))] : []),
  ];
}

/** A union, in which each way of matching has an index. Its cost grows with the matches. */
async function amongAllMatches(ctx: Ctx, q: string): Promise<SQL> {
  if (q.startsWith("#")) return amongIds(numbered(q));
  return amongIds([
    ...numbered(q),
    idsWhere(arrayContains(cases.tags, [q.toLowerCase()])),
    idsWhere(inArray(cases.buyerId, await searchBuyers(ctx, q, MATCHED_BUYERS))),
    casesHolding(q),
  ]);
}

/** The same, asked of one case. */
function isAMatch(q: string): SQL {
  return sql`(${amongIds(numbered(q))} or ${arrayContains(cases.tags, [q.toLowerCase()])}
    or ${buyerGave(cases.buyerId, q)} or ${caseHolds(q)})`;
}

type Order = { by: SQL[]; past(cursor?: string): SQL | undefined; keyOf(row: CaseRow): (number | Date)[] };

const ORDERS: Record<Query["sort"], Order> = {
  priority: {
    by: [asc(RANK), asc(cases.number)],
    past: (cursor) => pastCursor(cursor, "asc", [RANK, "integer"], [cases.number, "integer"]),
    keyOf: (row) => [RANKS.indexOf(row.priority) + 1, row.number],
  },
  deadline: {
    by: [asc(DUE_AT), asc(cases.number)],
    past: (cursor) => pastCursor(cursor, "asc", [DUE_AT, "time"], [cases.number, "integer"]),
    keyOf: (row) => [dueAtOf(row), row.number],
  },
  newest: {
    by: [desc(cases.number)],
    past: (cursor) => pastCursor(cursor, "desc", [cases.number, "integer"]),
    keyOf: (row) => [row.number],
  },
};

export async function selectCases(
  ctx: Ctx,
  where: SQL | undefined,
  limit: number,
  order = ORDERS.newest,
): Promise<Page<CaseItem>> {
  const rows = await ctx.db
    .select({
      row: cases,
      assigneeName: staffMembers.name,
      channel: conversations.channel,
      locale: conversations.locale,
      paused: PAUSED_SUBJECTS,
      preview: PREVIEW,
    })
    .from(cases)
    .leftJoin(staffMembers, eq(staffMembers.id, cases.assigneeId))
    .leftJoin(conversations, eq(conversations.id, cases.conversationId))
    .where(where)
    .orderBy(...order.by)
    .limit(limit + 1);
  const page = toPage(rows, limit, ({ row }) => order.keyOf(row));
  const buyers = await readBuyers(
    ctx,
    page.items.flatMap(({ row }) => row.buyerId ?? []),
  );
  const items = page.items.map(({ row, assigneeName, channel, locale, paused, preview }): CaseItem => {
    const { id, number, status, hold, assigneeId, title, rule, turn, priority, tags, conversationId, buyerId, rating } =
      row;
    const buyer = buyers.get(buyerId ?? "");
    return {
      ...{ id, number, status, hold, assigneeId, assigneeName, title, rule, turn, priority, tags },
      ...{ conversationId, channel, locale, buyerId, rating },
      scope: scopeOf(hold, paused.length),
      buyerName: buyer?.name ?? buyer?.email ?? buyer?.phone ?? null,
      preview: preview ? truncate(preview, PREVIEW_CHARACTERS) : null,
      waitingSince: row.waitingSince?.toISOString() ?? null,
      dueAt: dueAtOf(row).toISOString(),
      snoozedUntil: row.snoozedUntil?.toISOString() ?? null,
      openedAt: row.openedAt.toISOString(),
      resolvedAt: row.resolvedAt?.toISOString() ?? null,
      lastActivityAt: row.lastActivityAt.toISOString(),
    };
  });
  return { items, next: page.next };
}

/** The matches among the first few pages of cases, up to one more than a page. */
async function earlyMatches(
  ctx: Ctx,
  q: string,
  where: SQL | undefined,
  limit: number,
  { by }: Order,
): Promise<string[]> {
  const first = ctx.db
    .select(getTableColumns(cases))
    .from(cases)
    .leftJoin(conversations, eq(conversations.id, cases.conversationId))
    .where(where)
    .orderBy(...by)
    .limit(PAGES_READ_THROUGH * (limit + 1));
  const rows = await ctx.db.execute<{ id: string }>(
    sql`select id from ${first} as ${cases} where ${isAMatch(q)} order by ${sql.join(by, sql`, `)} limit ${limit + 1}`,
  );
  return rows.map(({ id }) => id);
}

export async function listCases(ctx: Ctx, staffId: string, query: Query): Promise<Page<CaseItem>> {
  const { view, conversationId, buyerId, subjectId, q, priority, tag, channel } = query;
  const order = ORDERS[query.sort];
  const where = and(
    view && (await viewConditions(ctx, staffId))[view],
    conversationId ? eq(cases.conversationId, conversationId) : undefined,
    buyerId ? eq(cases.buyerId, buyerId) : undefined,
    subjectId ? sql`${cases.id} in (select case_id from ${caseSubjects} where subject_id = ${subjectId})` : undefined,
    priority && eq(cases.priority, priority),
    channel && eq(conversations.channel, channel),
    tag ? arrayContains(cases.tags, [tag]) : undefined,
    order.past(query.cursor),
  );
  if (!q) return selectCases(ctx, where, query.limit, order);
  const early = q.startsWith("#") ? [] : await earlyMatches(ctx, q, where, query.limit, order);
  const matching = early.length > query.limit ? inArray(cases.id, early) : await amongAllMatches(ctx, q);
  return selectCases(ctx, and(where, matching), query.limit, order);
}

export async function readCaseItem(ctx: Ctx, caseId: string): Promise<Result<CaseItem>> {
  const [item] = (await selectCases(ctx, eq(cases.id, caseId), 1)).items;
  return item ? ok(item) : NO_SUCH_CASE;
}

/** A route's answer to a change: its refusal, or the case as it now stands. */
export async function caseAfter(ctx: Ctx, caseId: string, change: Promise<Result<unknown>>): Promise<Result<CaseItem>> {
  const changed = await change;
  return changed.ok ? readCaseItem(ctx, caseId) : changed;
}
