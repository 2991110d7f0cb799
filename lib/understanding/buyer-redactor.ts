import { inArray, sql } from "drizzle-orm";
import { buyers } from "@/drizzle/schema/identity";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { readBuyers } from "@/lib/identity/queries";
import { BOUNDED_BODY } from "@/lib/journal/form-values";
import type { Ctx } from "@/lib/platform/context";
import { mapPaced } from "@/lib/platform/pace";
import { learnFields } from "@/lib/platform/redaction/redact-fields";
import { createRedactor, type Redactor, type RedactorOptions } from "@/lib/platform/redaction/redact-text";
import { readShopWords } from "./shop-words";

const RECENT_FORMS = 50;
const RECENT_ORDERS = 50;

/** Forms are read from the journal, so that one which was refused, or sent under a hold, is known too. */
const FORMS = sql`(select coalesce(jsonb_agg(${BOUNDED_BODY} -> 'input'), '[]') from (
  select e.body from ${conversations} c join ${events} e on e.conversation_id = c.id
  where c.buyer_id = buyers.id and e.body -> 'input' ? 'form' order by e.at desc, e.position desc limit ${RECENT_FORMS}) events)`;

const ORDERS = sql`(select coalesce(jsonb_agg(recent), '[]') from (
  select o.number, o.address from ${orders} o where o.buyer_id = buyers.id order by o.placed_at desc limit ${RECENT_ORDERS}) recent)`;

/** Makes a redactor that knows what one of these buyers has lately given in any conversation, and spares their order numbers. */
export async function redactorMaker(
  ctx: Ctx,
  buyerIds: string[],
  numberOf?: RedactorOptions["numberOf"],
): Promise<(buyerId: string) => Promise<Redactor>> {
  const [contacts, shopWords, rows] = await Promise.all([
    readBuyers(ctx, buyerIds),
    readShopWords(ctx),
    ctx.db
      .select({ id: buyers.id, given: sql<[unknown[], { number: string }[]]>`jsonb_build_array(${FORMS}, ${ORDERS})` })
      .from(buyers)
      .where(inArray(buyers.id, buyerIds)),
  ]);
  return async (buyerId) => {
    const [forms, placed] = rows.find(({ id }) => id === buyerId)?.given ?? [[], []];
    const numbers = new Set(placed.map(({ number }) => number.toLowerCase()));
    const redactor = createRedactor([], {
      shopWords: { ...shopWords, has: (word) => shopWords.has(word) || numbers.has(word) },
      numberOf,
    });
    await mapPaced([...forms, ...placed], (given) => learnFields(redactor, given));
    await mapPaced(contacts.get(buyerId)?.knownValues ?? [], ({ kind, value }) =>
      redactor.learn(kind === "other" ? value : { kind, value }),
    );
    return redactor;
  };
}

/** Removes what this buyer is known to have given, and whatever else looks personal. */
export async function buyerRedactor(ctx: Ctx, buyerId = ""): Promise<Redactor> {
  return (await redactorMaker(ctx, [buyerId]))(buyerId);
}

export const PLACEHOLDER = /\[[a-z ]+ \d+\]/g;

/** Puts back what this redactor took out. A placeholder that it never gave stays as it is. */
export function restore(redactor: Redactor, text: string): string {
  return text.replace(PLACEHOLDER, (placeholder) => redactor.original(placeholder) ?? placeholder);
}
