import { readOwnOrder } from "@/lib/commerce/orders/queries/access";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { tool } from "@/lib/engine/tool";

export const TOOLS = {
  can_exchange_here: tool(async ({ app, actor }, { id }: { id: string }): Promise<boolean> => {
    const order = await readOwnOrder(app, actor, { id });
    return order !== null && storeCan(order, "exchange");
  }),
};
