import { eq, sql } from "drizzle-orm";
import { errors, jwtVerify } from "jose";
import { z } from "zod";
import { hostCustomers } from "@/drizzle/schema/widget";
import { DONE } from "@/lib/core/contracts/contract";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { storable } from "@/lib/core/text";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import { addBuyer, issueToken, rememberContact } from "@/lib/identity/buyers";
import { recordVouch, type Vouch } from "@/lib/identity/vouches";
import { openConversation } from "@/lib/journal/conversations";
import { conversationsOf } from "@/lib/journal/queries";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import type { PersonalData } from "@/lib/platform/personal-data";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { readWidgetSecret } from "./secret";

const LONGEST_LIFE_SECONDS = 24 * 3600;
const CLOCK_TOLERANCE_SECONDS = 60;

const claimsSchema = z.object({
  // Mending an id could make two customers one, so an id that cannot be stored is refused.
  sub: z
    .string()
    .min(1)
    .max(200)
    .refine((id) => storable(id) === id),
  exp: z.number(),
  name: z.string().transform(storable).nullish(),
  email: z.string().transform(storable).nullish(),
  email_verified: z.unknown().optional(),
});
type Claims = z.infer<typeof claimsSchema>;

function badToken(why: string): Refusal {
  return refuse("invalid", "bad_customer_token", `The customer token ${why}.`);
}

async function verify(ctx: Ctx, customerToken: string): Promise<Result<Claims>> {
  const key = new TextEncoder().encode(await readWidgetSecret(ctx));
  const now = ctx.now();
  try {
    const { payload } = await jwtVerify(customerToken, key, {
      algorithms: ["HS256"],
      currentDate: now,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) return badToken("needs `sub`, the customer's id as text, and `exp`");
    const lifeSeconds = claims.exp - now.getTime() / 1000;
    return lifeSeconds > LONGEST_LIFE_SECONDS + CLOCK_TOLERANCE_SECONDS
      ? badToken("must expire within 24 hours")
      : ok(claims);
  } catch (error) {
    if (!(error instanceof errors.JOSEError)) throw error;
    return badToken(
      error instanceof errors.JWTExpired ? "has expired" : "is not a valid HS256 token signed with this shop's secret",
    );
  }
}

async function buyerOfCustomer(tx: Tx, customerId: string): Promise<string> {
  // Two devices may arrive together, before there is any row to lock.
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`host_customer:${customerId}`}, 0))`);
  // Locked, so that an erasure either comes first or finds what this visit stores.
  const [known] = await tx.db.select().from(hostCustomers).where(eq(hostCustomers.customerId, customerId)).for("share");
  if (known) return known.buyerId;
  const buyerId = await addBuyer(tx);
  await tx.db.insert(hostCustomers).values({ customerId, buyerId, createdAt: tx.now() });
  return buyerId;
}

async function vouchIn(
  ctx: Ctx,
  { email: claimed, email_verified: verified = true, exp }: Claims,
): Promise<Vouch | null> {
  const email = emailSchema.safeParse(claimed).data;
  const { siteVouchesForEmail } = await readFreshSetting(ctx, orderAccessSetting);
  return siteVouchesForEmail && email && verified === true ? { email, until: new Date(exp * 1000) } : null;
}

/** The same buyer and conversation on every device, with a token of its own for each. */
export async function identifyCustomer(
  app: Ctx,
  customerToken: string,
  locale?: string | null,
): Promise<Result<{ id: string; token: string }>> {
  const claims = await verify(app, customerToken);
  if (!claims.ok) return claims;
  const { sub, name, email } = claims.value;
  return transact(app, async (tx) => {
    const buyerId = await buyerOfCustomer(tx, sub);
    await rememberContact(tx, buyerId, { name, email });
    const [latest] = await conversationsOf(tx, buyerId);
    const id = latest?.id ?? (await openConversation(tx, buyerId, "web", { locale }));
    const token = await issueToken(tx, buyerId);
    await recordVouch(tx, buyerId, token, await vouchIn(tx, claims.value));
    return ok({ id, token });
  });
}

/** A device outlives the token that signed it in, so a later one renews what the site vouches for. */
export async function renewCustomer(
  app: Ctx,
  { buyerId, token }: { buyerId: string; token: string },
  customerToken: string,
): Promise<Result<typeof DONE>> {
  const claims = await verify(app, customerToken);
  if (!claims.ok) return claims;
  return transact(app, async (tx) => {
    // Locked, so that two devices renew in turn, and an erasure either comes first or finds what this stores.
    const [known] = await tx.db.select().from(hostCustomers).where(eq(hostCustomers.buyerId, buyerId)).for("update");
    if (known?.customerId !== claims.value.sub) return badToken("is for another customer");
    const vouch = await vouchIn(tx, claims.value);
    if (vouch) await rememberContact(tx, buyerId, { email: vouch.email });
    await recordVouch(tx, buyerId, token, vouch);
    return ok(DONE);
  });
}

export const widgetPersonalData: PersonalData = {
  name: "siteAccount",
  export: (ctx, { buyerId }) => ctx.db.select().from(hostCustomers).where(eq(hostCustomers.buyerId, buyerId)),
  /** The customer's next visit then starts as a new buyer. */
  async signOut(tx, buyerId) {
    await tx.db.delete(hostCustomers).where(eq(hostCustomers.buyerId, buyerId));
  },
};
