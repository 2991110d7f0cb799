import { readOwnOrder } from "@/lib/commerce/orders/queries/access";
import { readPayments } from "@/lib/commerce/orders/queries/read-order";
import { tool } from "@/lib/engine/tool";

export const TOOLS = {
  list_payments: tool(
    async ({ app, actor }, { id }: { id: string }): Promise<{ amountMinor: number; at: string }[]> => {
      const payments = (await readOwnOrder(app, actor, { id })) ? await readPayments(app, id) : [];
      return payments.map(({ amountMinor, at }) => ({ amountMinor, at: at.toISOString() }));
    },
  ),
};
