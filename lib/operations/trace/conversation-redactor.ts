import { and, desc, eq, lte, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { readVocabulary } from "@/lib/commerce/catalog/queries/vocabulary";
import { readBuyer } from "@/lib/identity/queries";
import type { Conversation } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { learnFields, redactFields } from "@/lib/platform/redaction/redact-fields";
import { createRedactor, type Redactor } from "@/lib/platform/redaction/redact-text";
import { tokenise } from "@/lib/platform/redaction/tokens";
import { keyedHash } from "@/lib/platform/secrets";

/** Values in this many first events are numbered 1, 2, 3. Counting further would mean reading the whole conversation. */
const OPENING_EVENTS = 200;
const RECENT_FORMS = 500;
const RECENT_ORDERS = 200;

const wordsByVocabulary = new WeakMap<object, Set<string>>();

/** Every word that names a product. It is read again whenever the catalogue's vocabulary is. */
export async function readShopWords(ctx: Ctx): Promise<ReadonlySet<string>> {
  const vocabulary = await readVocabulary(ctx);
  const cached = wordsByVocabulary.get(vocabulary);
  if (cached) return cached;
  const rows = await ctx.db.execute<{ word: string }>(sql`
    select distinct string_to_table(phrase, ' ') as word from (
      select concat_ws(' ', title, brand, category) from ${products}
      union all select array_to_string(options, ' ') from ${variants}
    ) as phrases (phrase)`);
  const words = new Set(rows.flatMap(({ word }) => tokenise(word).map(({ key }) => key)));
  wordsByVocabulary.set(vocabulary, words);
  return words;
}

/**
 * Knows all that the buyer has given in any conversation, and gives each value the same placeholder on every
 * page and replica, though nothing is stored: its rank in the opening events, or else a keyed hash.
 */
export async function redactorFor(ctx: Ctx, { id, buyerId }: Pick<Conversation, "id" | "buyerId">): Promise<Redactor> {
  const [buyer, catalogWords, forms, placed, opening] = await Promise.all([
    readBuyer(ctx, buyerId),
    readShopWords(ctx),
    ctx.db
      .select({ body: events.body })
      .from(events)
      .innerJoin(conversations, eq(conversations.id, events.conversationId))
      .where(and(eq(conversations.buyerId, buyerId), sql`${events.body} -> 'input' ? 'form'`))
      .orderBy(desc(events.at))
      .limit(RECENT_FORMS),
    ctx.db
      .select({ number: orders.number, address: orders.address })
      .from(orders)
      .where(eq(orders.buyerId, buyerId))
      .orderBy(desc(orders.placedAt))
      .limit(RECENT_ORDERS),
    ctx.db
      .select({ input: sql<unknown>`${events.body} -> 'input'` })
      .from(events)
      .where(and(eq(events.conversationId, id), lte(events.position, OPENING_EVENTS), eq(events.kind, "message")))
      .orderBy(events.position),
  ]);
  const orderNumbers = new Set(placed.map(({ number }) => number.toLowerCase()));
  let counting = true;
  const redactor = createRedactor(
    (buyer?.knownValues ?? []).map(({ kind, value }) => (kind === "other" ? value : { kind, value })),
    {
      shopWords: { has: (word) => catalogWords.has(word) || orderNumbers.has(word) },
      numberOf: (value, next) =>
        counting
          ? next
          : 1000 + (Buffer.from(keyedHash(ctx, "placeholder", id + value), "base64url").readUInt32BE() % 9000),
    },
  );
  learnFields(redactor, [forms, placed]);
  redactFields(redactor, opening);
  counting = false;
  return redactor;
}
