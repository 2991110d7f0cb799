import { and, eq, isNotNull, lte, sql } from "drizzle-orm";
import { refunds } from "@/drizzle/schema/orders";
import { checkoutSessions } from "@/drizzle/schema/payments";
import { TIMES } from "@/lib/core/limits";
import type { Chore } from "@/lib/platform/chore";
import { type Ctx, later } from "@/lib/platform/context";
import { syncCheckout } from "./checkout-state";
import { syncRefund } from "./refund-state";

/** One that cannot be checked waits for its next turn, and does not hold up the rest. */
async function checkEach<Item>(app: Ctx, items: Item[], check: (app: Ctx, item: Item) => Promise<void>): Promise<void> {
  for (const item of items) {
    if (app.stopping.aborted) return;
    await check(app, item).catch((error: unknown) => app.log.warn({ error }, "Stripe could not be asked"));
  }
}

/** Moving `checkAt` claims a session, so that replicas do not ask twice. It is also asked about as it expires. */
async function checkSessions(app: Ctx): Promise<void> {
  const { checkAt, expiresAt } = checkoutSessions;
  const [now, next] = [app.now(), later(app.now(), TIMES.paymentCheckMs)];
  const due = await app.db
    .update(checkoutSessions)
    .set({
      checkAt: sql`least(${next.toISOString()}, case when ${expiresAt} > ${now.toISOString()} then ${expiresAt} end)`,
    })
    .where(lte(checkAt, now))
    .returning();
  await checkEach(app, due, syncCheckout);
}

/** Only Stripe gives a refund a reference before it is paid back. */
async function checkRefunds(app: Ctx): Promise<void> {
  const pending = await app.db
    .select({ reference: refunds.reference })
    .from(refunds)
    .where(and(eq(refunds.status, "approved"), isNotNull(refunds.reference)));
  await checkEach(
    app,
    pending.flatMap(({ reference }) => reference ?? []),
    syncRefund,
  );
}

/** With these, a lost webhook only delays a payment, a lapse or a refund. */
export const STRIPE_CHORES: Chore[] = [
  { name: "stripe-sessions", everyMs: 30_000, run: checkSessions },
  { name: "stripe-refunds", everyMs: TIMES.paymentCheckMs, run: checkRefunds },
];
