import { and, between, eq, inArray, lte, or, sql } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import { buyers } from "@/drizzle/schema/identity";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { present } from "@/lib/core/result";
import { readBuyers } from "@/lib/identity/queries";
import type { Conversation } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import { createRedactor, type Redactor, type RedactorOptions } from "@/lib/platform/redaction/redact-text";
import { keyedHash } from "@/lib/platform/secrets";
import { readShopWords } from "./shop-words";

/** Values in this many first events are numbered 1, 2, 3. Counting further would mean reading the whole conversation. */
const OPENING_EVENTS = 200;
/** The state can still hold words from this many events back. */
const EARLIER_EVENTS = 100;
const RECENT_FORMS = 500;
const RECENT_ORDERS = 200;

/** Forms are read from the journal, so that one which was refused, or sent under a hold, is known too. */
const FORMS = sql<unknown[]>`(select coalesce(jsonb_agg(input), '[]') from (
  select e.body -> 'input' as input from ${conversations} c join ${events} e on e.conversation_id = c.id
  where c.buyer_id = buyers.id and e.body -> 'input' ? 'form' order by e.at desc limit ${RECENT_FORMS}) recent)`;

const ORDERS = sql<{ number: string; address: unknown }[]>`(select coalesce(jsonb_agg(recent), '[]') from (
  select o.number, o.address from ${orders} o where o.buyer_id = buyers.id order by o.placed_at desc limit ${RECENT_ORDERS}) recent)`;

/** For each buyer, a redactor that knows all they have given in any conversation, and spares their order numbers. */
export async function buyerRedactors(
  ctx: Ctx,
  buyerIds: string[],
  numberOf?: RedactorOptions["numberOf"],
): Promise<(buyerId: string) => Redactor> {
  const [contacts, catalogWords, rows] = await Promise.all([
    readBuyers(ctx, buyerIds),
    readShopWords(ctx),
    ctx.db.select({ id: buyers.id, forms: FORMS, placed: ORDERS }).from(buyers).where(inArray(buyers.id, buyerIds)),
  ]);
  const redactors = new Map<string, Redactor>();
  for (const { id, forms, placed } of rows) {
    const numbers = new Set(placed.map(({ number }) => number.toLowerCase()));
    const shopWords = { has: (word: string): boolean => catalogWords.has(word) || numbers.has(word) };
    const redactor = createRedactor([], { shopWords, numberOf });
    learnFields(redactor, [forms, placed]);
    for (const { kind, value } of contacts.get(id)?.knownValues ?? [])
      redactor.learn(kind === "other" ? value : { kind, value });
    redactors.set(id, redactor);
  }
  return (buyerId) => present(redactors.get(buyerId), "the buyer");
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
    buyerRedactors(ctx, [buyerId], (value, next) => (counting ? next : 1000 + (hashed(value) % 9000))),
    ctx.db
      .select({
        position: events.position,
        text: sql<string>`${events.body} ->> 'text'`,
        values: sql<unknown>`${events.body} -> 'input' -> 'values'`,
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
  const redactor = redactorOf(buyerId);
  const opening = sent.filter(({ position }) => position <= OPENING_EVENTS);
  learnFields(redactor, sent);
  for (const { text } of opening) redactor.learnFrom(text);
  redactFields(
    redactor,
    opening.map(({ text, values }) => ({ text, values })),
  );
  counting = false;
  for (const { text } of sent.slice(opening.length)) redactor.learnFrom(text);
  return redactor;
}
