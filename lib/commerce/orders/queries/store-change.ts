import { eq, type SQL, sql } from "drizzle-orm";
import { orders, storeChanges } from "@/drizzle/schema/orders";
import type { StoreChangeRow } from "@/lib/commerce/orders/order";
import type { Ctx } from "@/lib/platform/context";

export async function findStoreChange(ctx: Ctx, id: string): Promise<StoreChangeRow | null> {
  const [row] = await ctx.db.select().from(storeChanges).where(eq(storeChanges.id, id));
  return row ?? null;
}

/** For a query of orders. */
export const AWAITS_APPROVAL: SQL = sql`${orders.id} = any(array(select order_id from store_changes where status = 'awaiting_approval'))`;
