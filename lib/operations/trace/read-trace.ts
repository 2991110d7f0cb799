import { and, eq, inArray } from "drizzle-orm";
import { importedSearches } from "@/drizzle/schema/operations";
import type { Trace, TraceQuery } from "@/lib/core/contracts/traces";
import { jsonBytes } from "@/lib/core/json";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { namedBuyer } from "@/lib/identity/pseudonym";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { mapPaced, yieldToEventLoop } from "@/lib/platform/pace";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { describeEvent, describeTurn } from "./describe-turn";
import { readRecords } from "./records";
import { conversationRedactor } from "./redactors";
import { readSessionContext } from "./session-context";
import { eventsAfter, eventsUpTo, findSession, type Session } from "./sessions";

const isTurn = ({ kind, author }: EventRow): boolean => kind === "signal" || (author === "buyer" && kind !== "note");

/** The cursor of the page that ends with the `count` events up to `position`. */
async function cursorBefore(ctx: Ctx, session: Session, position: number, count: number): Promise<number | null> {
  const earliest = (await eventsUpTo(ctx, session, position, count)).at(-1);
  return earliest ? earliest.position - 1 : null;
}

type RedactedPage = { trace: Trace; redactor: Redactor };

async function redactedPage(ctx: Ctx, session: Session, { cursor, turn, limit }: TraceQuery): Promise<RedactedPage> {
  const { id, buyerId, channel, locale, saved, answered, summarised } = session.conversation;
  const after = cursor ?? (turn ? await cursorBefore(ctx, session, turn, Math.ceil(limit / 2)) : null) ?? 0;
  const rows = await eventsAfter(ctx, session, after, limit + 1);
  const page = rows.slice(0, limit);
  const importedAt = page.filter(({ body }) => body.imported).map(({ position }) => position);
  const [redactor, records, previous, searches] = await Promise.all([
    conversationRedactor(
      ctx,
      session.conversation,
      page.map(({ position }) => position),
    ),
    readRecords(ctx, page),
    cursorBefore(ctx, session, after, limit),
    ctx.db
      .select()
      .from(importedSearches)
      .where(and(eq(importedSearches.conversationId, id), inArray(importedSearches.position, importedAt))),
  ]);
  await mapPaced(records.values(), (record) => learnFields(redactor, record));
  const shown: Pick<Trace, "turns" | "events"> = { turns: [], events: [] };
  let bytes = 0;
  let last: EventRow | undefined;
  for (const event of page) {
    if (bytes > LIMITS.tracePageBytes && event.position > (turn ?? 0)) break;
    await yieldToEventLoop();
    last = event;
    if (!isTurn(event)) {
      shown.events.push(describeEvent(redactor, event));
      continue;
    }
    // A file may put the outcome on the message or on its answer.
    const until = page.find((each) => each.position > event.position && isTurn(each))?.position;
    const search = searches.find(({ position }) => position >= event.position && position < (until ?? position + 1));
    const described = {
      ...describeTurn(redactor, event, records.get(event.position)),
      importedSearch: search ? redactFields(redactor, { query: search.query, results: search.results }) : null,
    };
    shown.turns.push(described);
    bytes += jsonBytes(described);
  }
  const trace = {
    conversationId: id,
    buyer: namedBuyer(buyerId),
    channel,
    locale,
    positions: { saved, answered, summarised },
    ...shown,
    previous: previous === null ? null : String(previous),
    next: last === rows.at(-1) ? null : String(last?.position),
    ...(await readSessionContext(ctx, redactor, session)),
  };
  return { trace, redactor };
}

export async function readTrace(ctx: Ctx, conversationId: string, query: TraceQuery): Promise<Result<Trace>> {
  const session = await findSession(ctx, conversationId, query);
  if (!session.ok) return session;
  return ok((await redactedPage(ctx, session.value, query)).trace);
}

/** Redacts the same page again to learn what the placeholder stood for. The audit entry commits before it is told. */
export async function reveal(
  app: Ctx,
  staff: Staff,
  conversationId: string,
  { placeholder, reason, ...query }: TraceQuery & { placeholder: string; reason: string },
): Promise<Result<{ value: string }>> {
  const session = await findSession(app, conversationId, query);
  if (!session.ok) return session;
  const { redactor } = await redactedPage(app, session.value, query);
  const value = redactor.original(placeholder);
  if (value === null)
    return refuse("not_found", "placeholder_not_found", "That placeholder is not on this page of the trace.");
  await transact(app, (tx) =>
    audit(tx, staff, "trace.reveal", conversationId, { placeholder, reason: redactor.redact(reason) }),
  );
  return ok({ value });
}
