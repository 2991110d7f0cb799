import { and, eq } from "drizzle-orm";
import { payouts, sellerLedger } from "@/drizzle/schema/sellers";
import { DONE } from "@/lib/core/contracts/contract";
import type { Settlement } from "@/lib/core/contracts/sellers";
import { formatMoney } from "@/lib/core/money";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { readBalances } from "./queries/balance";
import { type Seller, withSeller } from "./seller";
import { emailSeller, signalLater } from "./tell-seller";

type PayoutRequest = Pick<
  typeof payouts.$inferInsert,
  "sellerId" | "actionId" | "amountMinor" | "currency" | "account"
>;

/** The caller holds the seller's lock and has checked the balance. The amount leaves it now, so it cannot be asked for twice. */
export async function requestPayout(tx: Tx, request: PayoutRequest): Promise<string> {
  const { sellerId, amountMinor, currency } = request;
  const [payoutId, at] = [tx.newId("payout"), tx.now()];
  await tx.db.insert(payouts).values({ ...request, id: payoutId, status: "requested", requestedAt: at });
  await tx.db
    .insert(sellerLedger)
    .values({ sellerId, payoutId, kind: "payout", amountMinor: -amountMinor, currency, at });
  await notifyStaff(tx, {
    kind: "seller_request",
    title: `A payout of ${formatMoney(amountMinor, currency)} is waiting`,
    path: "/console/sellers?tab=payouts",
    data: { sellerId, payoutId, amountMinor, currency },
  });
  publish(tx, "sellers");
  return payoutId;
}

export async function whyNotPay(ctx: Ctx, seller: Seller, currency: string): Promise<string | null> {
  if (seller.suspended) return "This seller is suspended.";
  if (seller.verification !== "verified") return "This seller is not verified.";
  const short = (await readBalances(ctx, seller.id)).find(
    (each) => each.currency === currency && each.availableMinor < 0,
  );
  return short
    ? `Refunds since the request leave the balance ${formatMoney(-short.availableMinor, currency)} short.`
    : null;
}

/** Moves no money: an administrator makes the transfer, and records it here. */
export async function settlePayout(
  ctx: Ctx,
  staff: Staff,
  payoutId: string,
  { outcome, note }: Settlement,
): Promise<Result<typeof DONE>> {
  const [payout] = await ctx.db.select().from(payouts).where(eq(payouts.id, payoutId));
  if (!payout) return refuse("not_found", "payout_not_found", "There is no such payout.");
  const { sellerId, amountMinor, currency } = payout;
  return withSeller(ctx, sellerId, async (tx, seller) => {
    const stillRequested = and(eq(payouts.id, payoutId), eq(payouts.status, "requested"));
    if ((await tx.db.$count(payouts, stillRequested)) === 0)
      return refuse("conflict", "already_settled", "This payout has been settled already.");
    const obstacle = outcome === "paid" ? await whyNotPay(tx, seller, currency) : null;
    if (obstacle) return refuse("conflict", "cannot_be_paid", obstacle);

    const at = tx.now();
    await tx.db
      .update(payouts)
      .set({ status: outcome, note: note || null, settledAt: at })
      .where(stillRequested);
    if (outcome === "declined")
      await tx.db
        .insert(sellerLedger)
        .values({ sellerId, payoutId, kind: "payout_returned", amountMinor, currency, at });
    await audit(tx, staff, `payout.${outcome}`, payoutId, { sellerId, amount: formatMoney(amountMinor, currency) });
    await signalLater(tx, seller.conversationId, { type: "payout_settled", payoutId });
    await emailSeller(tx, seller, "payout", () => ({ amount: formatMoney(amountMinor, currency), outcome }));
    publish(tx, "sellers");
    return ok(DONE);
  });
}
