import { and, between, eq, lte, or, sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { events } from "@/drizzle/schema/journal";
import { BOUNDED_BODY } from "@/lib/journal/form-values";
import type { Conversation } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { mapPaced, yieldToEventLoop } from "@/lib/platform/pace";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { keyedHash } from "@/lib/platform/secrets";
import { redactorMaker } from "@/lib/understanding/buyer-redactor";

/** Values in this many first events are numbered 1, 2, 3. Counting further would mean reading the whole conversation. */
const OPENING_EVENTS = 200;
/** The state can still hold words from this many events back. */
const EARLIER_EVENTS = 100;
/** Their redactors are dropped before the next are made, which bounds the memory that a list takes. */
const BUYERS_AT_ONCE = 25;

type Describer<Row, Shown> = {
  /** Teaches the redactor what a row holds. All of a buyer's rows are learnt before any is shown. */
  learn(row: Row, redactor: Redactor): void;
  show(row: Row, redactor: Redactor): Shown;
};

/** A list's rows in their order, each redacted for its buyer, with other requests served in between. */
export async function redactRows<Row extends { buyerId: string }, Shown>(
  ctx: Ctx,
  rows: readonly Row[],
  { learn, show }: Describer<Row, Shown>,
): Promise<Shown[]> {
  const shown = new Array<Shown>(rows.length);
  const buyerIds = [...new Set(rows.map(({ buyerId }) => buyerId))];
  for (let from = 0; from < buyerIds.length; from += BUYERS_AT_ONCE) {
    const batch = buyerIds.slice(from, from + BUYERS_AT_ONCE);
    const redactorOf = await redactorMaker(ctx, batch);
    for (const buyerId of batch) {
      const redactor = await redactorOf(buyerId);
      const theirs = [...rows.entries()].filter(([, row]) => row.buyerId === buyerId);
      await mapPaced(theirs, ([, row]) => learn(row, redactor));
      for (const [index, row] of theirs) {
        await yieldToEventLoop();
        shown[index] = show(row, redactor);
      }
    }
  }
  return shown;
}

/**
 * Gives each value the same placeholder on every page and replica, though nothing is stored: its number is
 * its rank in the conversation's opening events, or else comes from a keyed hash. `page` is what it is wanted for.
 */
export async function conversationRedactor(ctx: Ctx, { id, buyerId }: Conversation, page: number[]): Promise<Redactor> {
  const nearPage = between(events.position, (page[0] ?? 0) - EARLIER_EVENTS, page.at(-1) ?? 0);
  let counting = true;
  const hashed = (value: string): number =>
    Buffer.from(keyedHash(ctx, "placeholder", id + value), "base64url").readUInt32BE();
  const [redactorOf, sent] = await Promise.all([
    redactorMaker(ctx, [buyerId], (value, next) => (counting ? next : 1000 + (hashed(value) % 9000))),
    ctx.db
      .select({
        position: events.position,
        text: sql<string>`${events.body} ->> 'text'`,
        values: sql<unknown>`${BOUNDED_BODY} -> 'input' -> 'values'`,
        commands: sql<unknown>`${decisions.detail} -> 'commands'`,
      })
      .from(events)
      .leftJoin(decisions, and(eq(decisions.conversationId, id), eq(decisions.position, events.position)))
      .where(
        and(
          eq(events.conversationId, id),
          or(lte(events.position, OPENING_EVENTS), nearPage),
          eq(events.author, "buyer"),
        ),
      )
      .orderBy(events.position),
  ]);
  const redactor = await redactorOf(buyerId);
  const opening = sent.filter(({ position }) => position <= OPENING_EVENTS);
  await mapPaced(sent, (message) => learnFields(redactor, message));
  await mapPaced(opening, ({ text }) => redactor.learnFrom(text));
  await mapPaced(opening, ({ text, values }) => redactFields(redactor, { text, values }));
  counting = false;
  await mapPaced(sent.slice(opening.length), ({ text }) => redactor.learnFrom(text));
  return redactor;
}
