import { tool } from "@/lib/assistant/tools/tool";
import { readOwnOrder, readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { viewOrder } from "@/lib/commerce/orders/queries/order-view";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { readRefundTerms } from "@/lib/commerce/orders/queries/refund-terms";
import { trackingLink } from "@/lib/commerce/orders/queries/tracking-link";
import type { Refusal } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { OrderView } from "@/lib/core/vocabulary/order-view";

const OFFERED_ORDERS = 8;

export type ListedOrder = { number: string; title: string; others: number };

export const READ_ORDER_TOOLS = {
  /** The newest first, and by name only, so staff having one of them does not stop it. */
  list_orders: tool(async ({ tx, actor }, _: null): Promise<ListedOrder[]> => {
    const orders = await readOwnOrders(tx, actor, OFFERED_ORDERS);
    return orders.map(({ number, lines: [first, ...others] }) => ({
      number,
      title: first?.title ?? "",
      others: others.length,
    }));
  }),

  /** Null alike for an order that does not exist and for somebody else's. */
  read_order: tool(async ({ tx, actor, guard }, { number }: { number: string }): Promise<OrderView | null> => {
    const order = await readOwnOrder(tx, actor, { number });
    if (!order) return null;
    await guard([{ type: "order", id: order.id }]);
    return viewOrder(tx, order);
  }),

  read_order_address: tool(
    async ({ tx, actor }, { id }: { id: string }): Promise<{ address: Address | null; email: string | null }> => {
      const { address = null, email = null } = (await readOwnOrder(tx, actor, { id })) ?? {};
      return { address, email };
    },
  ),

  /** Why nothing can be asked back on it, or null if something can. */
  check_refund: tool(async ({ tx, actor }, { id }: { id: string }): Promise<Refusal | null> => {
    const order = await readOwnOrder(tx, actor, { id });
    const terms = order && (await readRefundTerms(tx, order));
    return terms?.ok === false ? terms : null;
  }),

  link_to_order: tool(
    async ({ tx, actor }, { id }: { id: string }): Promise<{ url: string } | null> =>
      (await readOwnOrder(tx, actor, { id })) && { url: await trackingLink(tx, id) },
  ),

  /** For signals only: their ids come from the order itself, never from a buyer. */
  read_order_news: tool(async ({ tx }, { id }: { id: string }): Promise<OrderView | null> => {
    const order = await readOrder(tx, id);
    return order && viewOrder(tx, order);
  }),
};
