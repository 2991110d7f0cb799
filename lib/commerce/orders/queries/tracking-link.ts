import type { Order } from "@/lib/commerce/orders/order";
import { readLink, signLink } from "@/lib/identity/links";
import type { Ctx } from "@/lib/platform/context";
import { readOrder } from "./read-order";

const PURPOSE = "order";
export const TRACKING_LINK_DAYS = 30;

/** Whoever holds it can read the order's view, and do nothing else. */
export async function trackingLink(ctx: Ctx, orderId: string): Promise<string> {
  const token = await signLink(ctx, {
    purpose: PURPOSE,
    subject: orderId,
    lifetimeMs: TRACKING_LINK_DAYS * 86_400_000,
  });
  return `${ctx.env.PUBLIC_URL}/track/${token}`;
}

/** Null for a forged or expired link, and once the buyer has been erased. */
export async function readLinkedOrder(ctx: Ctx, token: string): Promise<Order | null> {
  const id = await readLink(ctx, PURPOSE, token);
  const order = id === null ? null : await readOrder(ctx, id);
  return order?.email ? order : null;
}
