import { whyNotEditable } from "@/lib/commerce/orders/edits/price-edit";
import { readOwnOrder, readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { present, type Refusal } from "@/lib/core/result";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import { isUnshipped } from "@/lib/core/vocabulary/order-view";
import { tool } from "@/lib/engine/tool";

const RECENT_ORDERS = 8;

export const TOOLS = {
  /** Why its items cannot be changed, or null if they can. */
  check_edit: tool(async ({ app, actor }, { id }: { id: string }): Promise<Refusal | null> => {
    const order = await readOwnOrder(app, actor, { id });
    return order && whyNotEditable(app, order);
  }),

  /** Null where only staff can make this edit there. */
  price_edit_at_store: tool(async ({ app, actor }, { id, lines }: { id: string; lines: StockLine[] }) =>
    app.services.liveStore.priceEdit(present(await readOwnOrder(app, actor, { id }), "the buyer's own order"), lines),
  ),

  has_open_order: tool(async ({ app, actor }, _: null) =>
    (await readOwnOrders(app, actor, RECENT_ORDERS)).some(isUnshipped),
  ),
};
