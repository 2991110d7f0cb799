import { readOwnOrder } from "@/lib/commerce/orders/queries/access";
import { readRefundTerms } from "@/lib/commerce/orders/queries/refund-terms";
import type { Refusal } from "@/lib/core/result";
import { tool } from "@/lib/engine/tool";

export const TOOLS = {
  /** Why nothing can be asked back on it for any reason, or null if something can. */
  check_refund: tool(async ({ app, actor }, { id }: { id: string }): Promise<Refusal | null> => {
    const order = await readOwnOrder(app, actor, { id });
    const terms = order && (await readRefundTerms(app, order, undefined, "faulty"));
    return terms?.ok === false ? terms : null;
  }),
};
