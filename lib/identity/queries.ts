import {
  and,
  desc,
  eq,
  getTableColumns,
  gt,
  inArray,
  like,
  max,
  ne,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import { type CodePurpose, emailCodes } from "@/drizzle/schema/codes";
import { buyerContacts, buyers, buyerTokens, type ContactKind } from "@/drizzle/schema/identity";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { fold } from "@/lib/core/text";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** `name`, `email` and `phone` are the latest that the buyer gave, unproven. `knownValues` has earlier ones too. */
export type Buyer = {
  id: string;
  sample: boolean;
  createdAt: Date;
  name: string | null;
  email: string | null;
  phone: string | null;
  knownValues: { kind: ContactKind; value: string }[];
};

/** Of each kind, which keeps a read small however many a buyer has made up. */
export const RECENT_CONTACTS = 50;

const KNOWN_VALUES = sql<Buyer["knownValues"]>`(
  select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'value', value) order by given_at, value), '[]') from (
    select *, row_number() over (partition by kind order by given_at desc, value desc) as age
    from ${buyerContacts} where buyer_id = buyers.id
  ) given where age <= ${RECENT_CONTACTS})`;

export async function readBuyers(ctx: Ctx, buyerIds: string[]): Promise<Map<string, Buyer>> {
  const rows = await ctx.db
    .select({ ...getTableColumns(buyers), knownValues: KNOWN_VALUES })
    .from(buyers)
    .where(inArray(buyers.id, buyerIds));
  return new Map(
    rows.map((buyer) => {
      const latest = (of: ContactKind): string | null =>
        buyer.knownValues.findLast(({ kind }) => kind === of)?.value ?? null;
      return [buyer.id, { ...buyer, name: latest("name"), email: latest("email"), phone: latest("phone") }];
    }),
  );
}

export async function readBuyer(ctx: Ctx, buyerId: string): Promise<Buyer | null> {
  return (await readBuyers(ctx, [buyerId])).get(buyerId) ?? null;
}

export function searchKeyOf(kind: ContactKind, value: string): string {
  const key = kind === "phone" ? value.replace(/\D/g, "") : kind === "email" ? value.trim().toLowerCase() : fold(value);
  return key.slice(0, 300);
}

/** Whether a row of `buyer_contacts` is a name, email or phone number that contains `text`. */
function contactHolds(text: string): SQL {
  const kinds: ContactKind[] = /^[\d\s()+.-]+$/.test(text) ? ["phone"] : ["name", "email"];
  const matches = kinds.flatMap((kind) => {
    const key = searchKeyOf(kind, text.trim()).replace(/[\\%_]/g, "\\$&");
    return key ? [and(eq(buyerContacts.kind, kind), like(buyerContacts.searchKey, `%${key}%`))] : [];
  });
  return sql`${ne(buyerContacts.kind, sql`'other'`)} and ${or(...matches) ?? sql`false`}`;
}

/** What `searchBuyers` finds, asked of one buyer. */
export function buyerGave(buyerId: SQLWrapper, text: string): SQL {
  return sql`(select bool_or(${contactHolds(text)}) from ${buyerContacts} where ${eq(buyerContacts.buyerId, buyerId)})`;
}

/** Ids of the buyers who gave a name, email or phone number that contains `text`, the latest first. */
export async function searchBuyers(ctx: Ctx, text: string, limit: number): Promise<string[]> {
  const rows = await ctx.db
    .select({ buyerId: buyerContacts.buyerId })
    .from(buyerContacts)
    .where(contactHolds(text))
    .groupBy(buyerContacts.buyerId)
    .orderBy(desc(max(buyerContacts.givenAt)))
    .limit(limit);
  return rows.map(({ buyerId }) => buyerId);
}

/** True where the folded `name` holds each word of `text`, in any order. */
export function holdsEveryWord(name: SQLWrapper, text: string): SQL {
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return and(...words.map((word) => sql`${name} like ${`%${word}%`}`)) ?? sql`false`;
}

/** Ids of the buyers who gave exactly this address, whether or not it is theirs. */
export async function buyersWithEmail(ctx: Ctx, email: string): Promise<string[]> {
  const rows = await ctx.db
    .selectDistinct({ buyerId: buyerContacts.buyerId })
    .from(buyerContacts)
    .where(and(eq(buyerContacts.kind, sql`'email'`), eq(buyerContacts.searchKey, searchKeyOf("email", email))));
  return rows.map(({ buyerId }) => buyerId);
}

async function vouchedEmails(ctx: Ctx, buyerId: string): Promise<string[]> {
  if (!(await readSetting(ctx, orderAccessSetting)).siteVouchesForEmail) return [];
  const rows = await ctx.db
    .select({ email: buyerTokens.vouchedEmail })
    .from(buyerTokens)
    .where(and(eq(buyerTokens.buyerId, buyerId), gt(buyerTokens.vouchedUntil, ctx.now())));
  return rows.flatMap(({ email }) => email ?? []);
}

/**
 * The addresses, in lower case, that a code has proven in this very session and whose proof has not expired. With no
 * `purpose`, those that open orders: a host site's word counts, and a code for stock alerts, whose mail promised no
 * more than that, does not.
 */
export async function provenEmails(
  ctx: Ctx,
  { buyerId, conversationId, session, proof }: Omit<Actor, "channel">,
  purpose?: CodePurpose,
): Promise<string[]> {
  const rows = await ctx.db
    .select({ email: emailCodes.email })
    .from(emailCodes)
    .where(
      and(
        eq(emailCodes.conversationId, conversationId),
        eq(emailCodes.buyerId, buyerId),
        eq(emailCodes.provenSession, session),
        purpose === undefined ? ne(emailCodes.purpose, "stock") : eq(emailCodes.purpose, purpose),
        gt(emailCodes.provenUntil, ctx.now()),
      ),
    )
    .orderBy(desc(emailCodes.sequence));
  const justProven = proof && (purpose ? proof.purpose === purpose : proof.purpose !== "stock") ? [proof] : [];
  const vouched = purpose ? [] : await vouchedEmails(ctx, buyerId);
  return [...new Set([...[...justProven, ...rows].map(({ email }) => email), ...vouched])];
}
