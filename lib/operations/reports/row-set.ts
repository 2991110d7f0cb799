import { type SQL, sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import type { PeriodQuery, ReportRow } from "@/lib/core/contracts/reports";
import { ok, type Result, refuse } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import { type Measure, measureSchema } from "@/lib/core/vocabulary/measures";
import { namedBuyer } from "@/lib/identity/pseudonym";
import { redactRows } from "@/lib/operations/trace/redactors";
import type { Ctx } from "@/lib/platform/context";
import { learnFields } from "@/lib/platform/redaction/redact-fields";
import { keyedHash } from "@/lib/platform/secrets";
import { type Period, periodOf } from "./period";
import type { Source } from "./source";
import { SOURCES } from "./sources";

const MESSAGE_CHARACTERS = 200;

export const NO_WORDS = "No words on record";

export type RowSet = { measure: Measure; source: Source; period: Period };

export type RawRow = Omit<ReportRow, "label" | "about" | "buyer"> & {
  buyerId: string;
  grp: string;
  about: string | null;
};

export async function openRowSet(ctx: Ctx, name: string, query: PeriodQuery): Promise<Result<RowSet>> {
  const measure = measureSchema.safeParse(name).data;
  if (!measure)
    return refuse("not_found", "measure_not_found", `The measures are ${measureSchema.options.join(", ")}.`);
  return ok({ measure, source: SOURCES[measure], period: await periodOf(ctx, query) });
}

/** The measure's rows in `part` of its period, named `r`. `key` is the form in which a group leaves the server. */
export function rowsOf(ctx: Ctx, { measure, source }: RowSet, part: Period): SQL {
  const key = source.fixed || source.label ? sql`grp::text` : sql`md5(${keyedHash(ctx, "report", measure)} || grp)`;
  const [bounds, columns] = source.recurs
    ? [sql`coalesce(after, '-infinity') as after, up_to`, sql`, after, up_to`]
    : [sql`'-infinity'::timestamptz as after, at as up_to`, sql``];
  return sql`(select id, at, conversation, position, grp::text, ${key} as key, about::text, value::text::float8, ${bounds}
    from (${source.rows(part, ctx)}) given (id, at, conversation, position, grp, about, value${columns})) r`;
}

export function labelOf(source: Source, group: string): string | undefined {
  return source.fixed?.[group] ?? source.label?.(group);
}

/** A row of `r` as a `RawRow`. */
export const RAW_ROW = sql`json_build_object('id', id, 'at', at, 'conversationId', conversation, 'position', position,
  'buyerId', (select c.buyer_id from ${conversations} c where c.id = conversation), 'grp', grp, 'about', about, 'value', value)`;

/** Gives rows their labels and their messages, both redacted. */
export async function describeRows(ctx: Ctx, { source }: RowSet, rows: RawRow[]): Promise<ReportRow[]> {
  const wanted = rows.flatMap(({ id, conversationId, position, about }) =>
    about === null ? [{ id, conversationId, position }] : [],
  );
  const messages = await ctx.db.execute<{ id: string; buyerId: string; text: string; commands: unknown }>(sql`
    select w.id, c.buyer_id as "buyerId", e.body ->> 'text' as text, d.detail -> 'commands' as commands
    from jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb) w (id text, "conversationId" text, position int)
    join ${conversations} c on c.id = w."conversationId"
    join ${events} e on e.conversation_id = c.id and e.position = w.position
    join ${decisions} d on d.conversation_id = c.id and d.position = w.position`);
  const groups = new Map(rows.map(({ id, grp }) => [id, grp]));
  const redacted = await redactRows(ctx, messages, {
    learn({ text, commands }, redactor) {
      learnFields(redactor, commands);
      redactor.learnFrom(text);
    },
    show({ id, text }, redactor) {
      const grp = groups.get(id) ?? "";
      const words = {
        label: labelOf(source, grp) ?? redactor.redact(grp),
        text: truncate(redactor.redact(text), MESSAGE_CHARACTERS),
      };
      return [id, words] as const;
    },
  });
  const byRow = new Map(redacted);
  return rows.map(({ grp, about, at, buyerId, ...row }) => ({
    ...row,
    buyer: namedBuyer(buyerId),
    at: new Date(at).toISOString(),
    label: labelOf(source, grp) ?? (byRow.get(row.id)?.label || NO_WORDS),
    about: about ?? byRow.get(row.id)?.text ?? "",
  }));
}
