import { and, eq } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { payouts, sellerMessages, sellers } from "@/drizzle/schema/sellers";
import type { PayoutStatus, VerificationStatus } from "@/lib/core/vocabulary/sellers";
import type { Ctx } from "@/lib/platform/context";

// News often comes after the sign-in has ended. Each of these is read only for the conversation that it is meant for.

export type ReviewNews = { status: VerificationStatus; note: string | null };
export type PayoutNews = { status: PayoutStatus; amountMinor: number; currency: string; note: string | null };
export type SellerMessage = { name: string; orderNumber: string; text: string };

export async function readReviewNews(ctx: Ctx, conversationId: string, sellerId: string): Promise<ReviewNews | null> {
  const [news] = await ctx.db
    .select({ status: sellers.verification, note: sellers.reviewNote })
    .from(sellers)
    .where(and(eq(sellers.id, sellerId), eq(sellers.conversationId, conversationId)));
  return news ?? null;
}

export async function readPayoutNews(ctx: Ctx, conversationId: string, payoutId: string): Promise<PayoutNews | null> {
  const { status, amountMinor, currency, note } = payouts;
  const [news] = await ctx.db
    .select({ status, amountMinor, currency, note })
    .from(payouts)
    .innerJoin(sellers, eq(sellers.id, payouts.sellerId))
    .where(and(eq(payouts.id, payoutId), eq(sellers.conversationId, conversationId)));
  return news ?? null;
}

export async function readSellerMessage(
  ctx: Ctx,
  conversationId: string,
  messageId: string,
): Promise<SellerMessage | null> {
  const [message] = await ctx.db
    .select({ name: sellers.name, orderNumber: orders.number, text: sellerMessages.text })
    .from(sellerMessages)
    .innerJoin(sellers, eq(sellers.id, sellerMessages.sellerId))
    .innerJoin(orders, eq(orders.id, sellerMessages.orderId))
    .where(and(eq(sellerMessages.id, messageId), eq(orders.conversationId, conversationId)));
  return message ?? null;
}
