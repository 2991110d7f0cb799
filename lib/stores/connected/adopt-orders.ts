import { and, eq, gt, gte } from "drizzle-orm";
import { z } from "zod";
import { orders } from "@/drizzle/schema/orders";
import { later, type Tx } from "@/lib/platform/context";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { readConnection, withRemote } from "./connection";
import { copyOurs } from "./orders";
import { StoreTrouble } from "./send";

const AT_ONCE = 10;
/** An older one is adopted when its buyer asks for it. */
const RECENT_MS = 90 * 86_400_000;

const batchSchema = z.object({ storeKey: z.string(), afterId: z.string() });

/** Looks up each imported order by its number, a few at a time. Each batch that ends sets off the next. */
export const adoptOrdersHandler: EffectHandler<z.infer<typeof batchSchema>, { lastId?: string }> = {
  effect: { kind: "store.adopt_orders", payload: batchSchema },
  async perform(app, { payload: { storeKey, afterId } }) {
    const connection = await readConnection(app);
    if (connection?.key !== storeKey) return { outcome: "done", result: {} };
    const batch = await app.db
      .select({ id: orders.id, number: orders.number })
      .from(orders)
      .where(
        and(eq(orders.source, "external"), gte(orders.placedAt, later(app.now(), -RECENT_MS)), gt(orders.id, afterId)),
      )
      .orderBy(orders.id)
      .limit(AT_ONCE);
    try {
      for (const { number } of batch) {
        const readAt = app.now();
        await copyOurs(
          app,
          connection,
          await withRemote(app, connection, (remote) => remote.ordersNumbered(number)),
          readAt,
        );
      }
    } catch (error) {
      if (!(error instanceof StoreTrouble)) throw error;
      return { outcome: "retry", reason: error.message, afterMs: error.retryAfterMs };
    }
    return { outcome: "done", result: { lastId: batch[AT_ONCE - 1]?.id } };
  },
  async onDone(tx, { storeKey }, { lastId }) {
    if (lastId) await adoptImportedOrders(tx, storeKey, lastId);
  },
  whenUnknown: "resend",
  undo: "irreversible",
};

export async function adoptImportedOrders(tx: Tx, storeKey: string, afterId = ""): Promise<void> {
  await enqueue(tx, adoptOrdersHandler.effect, { storeKey, afterId });
}
