import { and, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { gapMessages, gaps } from "@/drizzle/schema/insights";
import { conversations, events } from "@/drizzle/schema/journal";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { GapDetail, GapItem, GapMessageItem, listGapsContract } from "@/lib/core/contracts/gaps";
import type { Language } from "@/lib/core/languages/speech";
import { ok, type Result, refuse } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import { GAP_DAYS } from "@/lib/core/vocabulary/gaps";
import { type MessageAddress, PHRASE_CHARACTERS } from "@/lib/core/vocabulary/teaching";
import { type Period, periodOf } from "@/lib/operations/reports/period";
import { redactRows } from "@/lib/operations/trace/redactors";
import { wordsAround } from "@/lib/operations/trace/words-around";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { askingIn, hasPlaceholder } from "./asking";
import { ANYTHING } from "./describe-misses";
import { isAt } from "./find-misses";
import { sameMessage } from "./read-turns";
import { criteriaIn, topicOfQuestions, topicOfSearch, withoutIdentifiers } from "./topic";

const { vector: _vector, stems: _stems, ...COLUMNS } = getTableColumns(gaps);
type Row = Omit<typeof gaps.$inferSelect, "vector" | "stems">;
type Example = GapMessageItem & { asking: string; subject: string | null; isSearch: boolean };

/** A list shows this many of each gap's examples, and the topic is chosen among them. */
const LISTED = 3;

export const NO_SUCH_GAP = refuse("not_found", "gap_not_found", "There is no such gap. It may have joined another.");

/** Redacted now and not when they were filed, since a buyer may give their name only later. */
async function readExamples(ctx: Ctx, addresses: MessageAddress[]): Promise<Example[]> {
  const { conversationId, position, kind, at, asking, subject, criteria } = gapMessages;
  const rows = await ctx.db
    .select({
      ...{ conversationId, position, kind, at, asking, subject, criteria },
      ...{ session: events.session, buyerId: conversations.buyerId },
      text: sql<string>`${events.body} ->> 'text'`,
    })
    .from(gapMessages)
    .innerJoin(events, and(eq(events.conversationId, conversationId), eq(events.position, position)))
    .innerJoin(conversations, eq(conversations.id, conversationId))
    .where(isAt(gapMessages, addresses));
  const learn = await wordsAround(ctx, rows);
  return redactRows(ctx, rows, {
    learn: (row, redactor) => learn(row, redactor),
    show: ({ buyerId: _, text, asking, subject, criteria, at, ...message }, redactor) => ({
      ...message,
      at: at.toISOString(),
      text: truncate(redactor.redact(text), PHRASE_CHARACTERS),
      asking: askingIn(redactor.excerpts(text)(asking)),
      subject: subject && redactor.redact(subject),
      isSearch: criteria !== null,
    }),
  });
}

function inOrder(addresses: MessageAddress[], examples: Example[]): Example[] {
  return addresses.flatMap((address) => examples.find((each) => sameMessage(each, address)) ?? []);
}

function thingIn(examples: Example[]): string | undefined {
  const things = examples.flatMap(({ subject, isSearch }) => (isSearch && subject ? subject : []));
  return things.find((thing) => !hasPlaceholder(thing)) ?? things[0];
}

function topicOf({ kind, criteria }: Row, examples: Example[], currency: string, languages: Language[]): string {
  const thing = thingIn(examples);
  if (kind === "empty_search" && thing && criteria) return topicOfSearch(thing, criteria, currency);
  return topicOfQuestions(
    examples.map(({ subject, isSearch, asking }) => (subject && !isSearch ? subject : asking)),
    languages,
  );
}

function toItem(row: Row, read: Example[], { days, currency }: Period, languages: Language[]): GapItem {
  const { id, kind, status, conversations, handoffs, remedy, remedyBy, remedyAt, checkedAt, result } = row;
  const examples = inOrder(row.examples.slice(0, LISTED), read);
  return {
    ...{ id, kind, status, conversations, handoffs },
    topic: topicOf(row, examples, currency, languages),
    examples: examples.map(({ text }) => text),
    criteria: row.criteria ? criteriaIn(row.criteria, currency) : [],
    trend: days.map((day) => row.days[day] ?? 0),
    lastAt: row.lastAt.toISOString(),
    remedy: remedy && remedyBy && remedyAt ? { kind: remedy, by: remedyBy, at: remedyAt.toISOString() } : null,
    check: checkedAt && result ? { ...result, at: checkedAt.toISOString() } : null,
    closedAt: row.closedAt?.toISOString() ?? null,
  };
}

export async function listGaps(
  ctx: Ctx,
  { status, kind, cursor, limit }: QueryOf<typeof listGapsContract>,
): Promise<Page<GapItem>> {
  const past = pastCursor(cursor, "desc", [gaps.conversations, "integer"], [gaps.lastAt, "time"], [gaps.id, "text"]);
  const rows = await ctx.db
    .select(COLUMNS)
    .from(gaps)
    .where(and(eq(gaps.status, status), kind && eq(gaps.kind, kind), past))
    .orderBy(desc(gaps.conversations), desc(gaps.lastAt), desc(gaps.id))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, (row) => [row.conversations, row.lastAt, row.id]);
  const examples = await readExamples(
    ctx,
    items.flatMap((row) => row.examples.slice(0, LISTED)),
  );
  const [period, languages] = await Promise.all([periodOf(ctx, { days: GAP_DAYS }), shopLanguages(ctx)]);
  return { items: items.map((row) => toItem(row, examples, period, languages)), next };
}

export async function readGap(ctx: Ctx, id: string): Promise<Result<GapDetail>> {
  const [row] = await ctx.db.select(COLUMNS).from(gaps).where(eq(gaps.id, id));
  if (!row) return NO_SUCH_GAP;
  const examples = inOrder(row.examples, await readExamples(ctx, row.examples));
  const [period, languages] = await Promise.all([periodOf(ctx, { days: GAP_DAYS }), shopLanguages(ctx)]);
  const questions = examples.flatMap(({ subject, isSearch, asking }) => (isSearch || !subject ? asking : []));
  const thing = thingIn(examples);
  return ok({
    ...toItem(row, examples, period, languages),
    days: period.days,
    messages: examples.map(({ asking: _, subject: __, isSearch: ___, ...message }) => message),
    questions: [
      ...new Set(questions.filter((each) => !hasPlaceholder(each) && withoutIdentifiers(each, languages) === each)),
    ],
    thing: thing && thing !== ANYTHING && !hasPlaceholder(thing) ? thing : null,
  });
}
