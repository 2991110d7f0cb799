import { tool } from "@/lib/assistant/tools/tool";
import { type OrderReference, readOwnOrders } from "@/lib/commerce/orders/queries/access";

const OFFERED_ORDERS = 3;

/** The buyer's own orders, by name only: it tells nothing of them, so staff having one does not stop it. */
export const findCaseOrders = tool(
  async ({ tx, actor }, only: OrderReference | null): Promise<{ id: string; number: string }[]> => {
    const orders = await readOwnOrders(tx, actor, OFFERED_ORDERS, only ?? undefined);
    return orders.map(({ id, number }) => ({ id, number }));
  },
);
