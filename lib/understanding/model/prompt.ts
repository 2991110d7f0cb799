import { and, eq, inArray, sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { truncate } from "@/lib/core/text";
import { type ConversationSummary, describeSummaryState } from "@/lib/core/vocabulary/summaries";
import type { InterpreterContext } from "@/lib/engine/interpreter";
import { BUYER_KINDS, type EventRow, readEvents } from "@/lib/journal/queries";
import { readSummary } from "@/lib/journal/summaries/queries";
import type { Ctx } from "@/lib/platform/context";
import type { Redactor } from "@/lib/platform/redaction/redact-text";

const RECENT_EVENTS = 8;
const SUMMARY_ENTRIES = 8;
const EVENT_CHARACTERS = 400;

/** Bounded however long the conversation is. Every text in it has been through the redactor, and none is a note. */
export async function promptFor(
  app: Ctx,
  text: string,
  { state, goals, turn }: InterpreterContext,
  situation: object,
  redactor: Redactor,
): Promise<string> {
  const [recent, summary] = turn
    ? await Promise.all([
        readEvents(app, turn.conversationId, { kinds: BUYER_KINDS, before: turn.position, limit: RECENT_EVENTS }),
        readSummary(app, turn.conversationId, turn.position),
      ])
    : [[], null];
  const message = redactor.redact(text);
  return JSON.stringify({
    summary: summary && describeSummary(summary, redactor),
    lookingFor: state.constraints
      .filter(({ status, value }) => status === "active" && typeof value === "string")
      .map(({ facet, value }) => `${facet}: ${redactor.redact(String(value))}`),
    unfinished: goals.map(({ kind, status }) => `${kind} (${status})`),
    recent: await describeEvents(app, recent, redactor),
    ...situation,
    message,
  });
}

function describeSummary(summary: ConversationSummary, redactor: Redactor): object {
  const entries = summary.entries.slice(-SUMMARY_ENTRIES);
  return {
    state: describeSummaryState(summary),
    entries: entries.map(({ topic, text }) => redactor.redact(`${topic}: ${text}`)),
  };
}

/** Redacted before it is cut, since half an address might not be recognised. */
function describeEvent({ position, author, body }: EventRow, redactor: Redactor): object {
  const shown = (body.surfaces ?? []).flatMap((surface) => {
    if (surface.kind === "products") return surface.items.map(({ title }) => redactor.redactShopText(title));
    if (surface.kind === "cart")
      return surface.lines.map(({ quantity, title }) => redactor.redactShopText(`${quantity} × ${title}`));
    return [];
  });
  const text = truncate(redactor.redact(body.text), EVENT_CHARACTERS);
  return { position, author, text, ...(shown.length > 0 && { shown: shown.slice(0, 12) }) };
}

/** Events of one conversation, without those that were erased or found confidential. */
export async function describeEvents(ctx: Ctx, events: readonly EventRow[], redactor: Redactor): Promise<object[]> {
  if (!events[0]) return [];
  const confidential = await ctx.db
    .select({ position: decisions.position })
    .from(decisions)
    .where(
      and(
        eq(decisions.conversationId, events[0].conversationId),
        inArray(
          decisions.position,
          events.map(({ position }) => position),
        ),
        sql`${decisions.detail} -> 'interpreter' ? 'confidential'`,
      ),
    );
  return events
    .filter(({ body, position }) => !body.erased && !confidential.some((each) => each.position === position))
    .map((event) => describeEvent(event, redactor));
}
