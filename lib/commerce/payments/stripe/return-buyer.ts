import { trackingLink } from "@/lib/commerce/orders/queries/tracking-link";
import type { Ctx } from "@/lib/platform/context";
import { readCheckoutSession, syncCheckout } from "./checkout-state";

/** How long after its expiry a session's id still leads to its order. */
const RETURN_GRACE_MS = 3600_000;

/** Where a buyer who is back from Stripe goes next. Coming back proves nothing, so Stripe is asked. */
export async function returnBuyer(app: Ctx, sessionId: string): Promise<string> {
  const session = await readCheckoutSession(app, sessionId);
  if (!session || app.now().getTime() > session.expiresAt.getTime() + RETURN_GRACE_MS) return app.env.PUBLIC_URL;
  if (session.checkAt)
    await syncCheckout(app, session).catch((error: unknown) =>
      app.log.warn({ error }, "A payment could not be checked on the buyer's return"),
    );
  return trackingLink(app, session.orderId);
}
