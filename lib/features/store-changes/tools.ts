import { viewOrder } from "@/lib/commerce/orders/queries/order-view";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { findStoreChange } from "@/lib/commerce/orders/queries/store-change";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { BoundOrder, StoreChange, StoreChangeStatus } from "@/lib/core/vocabulary/store-changes";
import { tool } from "@/lib/engine/tool";

export type ChangeView = {
  actionId: string | null;
  type: StoreChange["type"];
  status: StoreChangeStatus;
  changed: (keyof BoundOrder)[];
  /** What it does, and why it failed, for staff. Or their words to the buyer. */
  description: string;
  note: string | null;
  order: OrderView;
};

export const TOOLS = {
  /** Only one that was asked for in this conversation. */
  read_store_change: tool(async ({ app, actor }, { id }: { id: string }): Promise<ChangeView | null> => {
    const row = await findStoreChange(app, id);
    const order = row?.conversationId === actor.conversationId && (await readOrder(app, row.orderId));
    if (!row || !order) return null;
    const { actionId, change, status, changed, summary: description, note } = row;
    return { actionId, type: change.type, status, changed, description, note, order: await viewOrder(app, order) };
  }),
};
