import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { present } from "@/lib/core/result";
import type { Tx } from "@/lib/platform/context";
import { openCase } from "@/lib/support/open-case";

type Trouble = { rule: string; what: string; dedupeKey: string };

/** Opens a case about an order's money. It has no conversation, so it holds no buyer's chat up. */
export async function reportTrouble(tx: Tx, orderId: string, { rule, what, dedupeKey }: Trouble): Promise<void> {
  const { number, buyerId } = present(await readOrder(tx, orderId), "the order");
  await openCase(tx, {
    ...{ rule, buyerId, dedupeKey },
    conversationId: null,
    title: `Order ${number}: ${what}`,
    subject: { type: "order", id: orderId },
    priority: "high",
  });
}
