import { eq, inArray, isNotNull } from "drizzle-orm";
import { sellers } from "@/drizzle/schema/sellers";
import type { Seller } from "@/lib/commerce/sellers/seller";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { provenEmails } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";

export type { Seller };

/** A code that was mailed for anything else, such as seeing an order, opens no seller account. */
export const SIGN_IN_PURPOSE = "sign in as a seller";

export async function hasSellers(ctx: Ctx): Promise<boolean> {
  const found = await ctx.db.select({ id: sellers.id }).from(sellers).where(isNotNull(sellers.email)).limit(1);
  return found.length > 0;
}

export async function readSellerByEmail(ctx: Ctx, email: string): Promise<Seller | null> {
  const [seller] = await ctx.db.select().from(sellers).where(eq(sellers.email, email));
  return seller ?? null;
}

/** The one rule of access: the seller whose present email was last proven in this session. Nothing caches it. */
export async function readSignedInSeller(ctx: Ctx, actor: Actor): Promise<Result<Seller, "signed_out">> {
  const emails = await provenEmails(ctx, actor, SIGN_IN_PURPOSE);
  const found = await ctx.db
    .select()
    .from(sellers)
    .where(inArray(sellers.email, emails.slice(0, 1)));
  return found[0] ? ok(found[0]) : refuse("unauthenticated", "signed_out", "Your seller sign-in has ended.");
}
