import { and, desc, eq, gte, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { decisions } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listTracesContract, TraceRow } from "@/lib/core/contracts/traces";
import { inWords, truncate } from "@/lib/core/text";
import type { EventKind } from "@/lib/core/vocabulary/events";
import { namedBuyer } from "@/lib/identity/pseudonym";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { learnFields } from "@/lib/platform/redaction/redact-fields";
import { redactRows } from "./redactors";

const PREVIEW_CHARACTERS = 200;

type Filter = QueryOf<typeof listTracesContract>;
type Row = Omit<TraceRow, "at" | "buyer"> & {
  buyerId: string;
  signal: string | null;
  kind: EventKind;
  at: Date;
  commands: unknown;
};

const COLUMNS = {
  conversationId: conversations.id,
  buyerId: conversations.buyerId,
  channel: conversations.channel,
  saved: conversations.saved,
  session: events.session,
  position: events.position,
  kind: events.kind,
  text: sql<string>`${events.body} ->> 'text'`,
  signal: sql<string | null>`${events.body} #>> '{signal,type}'`,
  intent: decisions.intent,
  failure: decisions.failure,
  commands: sql<unknown>`${decisions.detail} -> 'commands'`,
};

const LATEST_FAILURE = sql<Row["failure"]>`(select d.failure from ${decisions} d
  where d.conversation_id = ${conversations.id} and d.failure is not null order by d.position desc limit 1)`;

function within(at: PgColumn, { from, to, channel }: Filter): SQL | undefined {
  return and(
    from ? gte(at, new Date(from)) : undefined,
    to ? lt(at, new Date(to)) : undefined,
    channel && eq(conversations.channel, channel),
  );
}

async function openings(ctx: Ctx, filter: Filter): Promise<Page<Row>> {
  const { id, createdAt } = conversations;
  const rows = await ctx.db
    .select({ ...COLUMNS, at: createdAt, failure: LATEST_FAILURE })
    .from(conversations)
    .innerJoin(events, and(eq(events.conversationId, id), eq(events.position, 1)))
    .leftJoin(decisions, and(eq(decisions.conversationId, id), eq(decisions.position, 1)))
    .where(and(within(createdAt, filter), pastCursor(filter.cursor, "desc", [createdAt, "time"], [id, "text"])))
    .orderBy(desc(createdAt), desc(id))
    .limit(filter.limit + 1);
  return toPage(rows, filter.limit, (row) => [row.at, row.conversationId]);
}

async function turns(ctx: Ctx, filter: Filter): Promise<Page<Row>> {
  const { at, conversationId, position, failure, intent } = decisions;
  const rows = await ctx.db
    .select({ ...COLUMNS, at })
    .from(decisions)
    .innerJoin(conversations, eq(conversations.id, conversationId))
    .innerJoin(events, and(eq(events.conversationId, conversationId), eq(events.position, position)))
    .where(
      and(
        within(at, filter),
        filter.failure && (filter.failure === "any" ? isNotNull(failure) : eq(failure, filter.failure)),
        filter.intent && eq(intent, filter.intent),
        pastCursor(filter.cursor, "desc", [at, "time"], [conversationId, "text"], [position, "integer"]),
      ),
    )
    .orderBy(desc(at), desc(conversationId), desc(position))
    .limit(filter.limit + 1);
  return toPage(rows, filter.limit, (row) => [row.at, row.conversationId, row.position]);
}

export async function listTraces(ctx: Ctx, filter: Filter): Promise<Page<TraceRow>> {
  const read = filter.view === "turns" || filter.failure || filter.intent ? turns : openings;
  const { items, next } = await read(ctx, filter);
  return {
    next,
    items: await redactRows(ctx, items, {
      // Where a channel asks for a form field by field, only the turn's commands say that its words are an answer.
      learn: ({ commands }, redactor) => learnFields(redactor, commands),
      show({ buyerId, commands: _, text, signal, kind, at, ...row }, redactor) {
        // Cut after redacting: half a value would not be recognised.
        const words = kind === "note" ? "" : truncate(redactor.redact(text), PREVIEW_CHARACTERS);
        return { ...row, buyer: namedBuyer(buyerId), at: at.toISOString(), text: signal ? inWords(signal) : words };
      },
    }),
  };
}
