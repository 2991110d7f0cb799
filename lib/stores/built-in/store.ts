import { cancelOrder } from "@/lib/commerce/orders/cancel-order";
import { changeAddress, withOrder } from "@/lib/commerce/orders/change-order";
import { editOrder } from "@/lib/commerce/orders/edits/edit-order";
import { raiseExchange } from "@/lib/commerce/orders/exchanges/raise-exchange";
import type { BuyerAuthor, Order } from "@/lib/commerce/orders/order";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { CAPABILITIES } from "@/lib/core/vocabulary/stores";
import type { Tx } from "@/lib/platform/context";
import { whyNotNow } from "@/lib/stores/rules";
import type { ChangeRequest, Store } from "@/lib/stores/store";

function whyNot(order: Order, request: ChangeRequest): Refusal | null {
  const isPaidFor = request.type === "cancel" && order.paidMinor > 0;
  return (
    whyNotNow(order, request) ??
    (isPaidFor ? refuse("conflict", "order_paid", t("refusal.order_paid", { number: order.number })) : null)
  );
}

async function make(tx: Tx, order: Order, request: ChangeRequest, by: BuyerAuthor): Promise<Result<Order>> {
  switch (request.type) {
    case "cancel":
      return cancelOrder(tx, order.id, { reason: "buyer" }, by);
    case "readdress":
      return changeAddress(tx, order.id, request.address, by);
    case "edit":
      return editOrder(tx, order.id, request, by);
    case "exchange": {
      const raised = await raiseExchange(tx, order.id, request, by);
      return raised.ok ? ok({ ...order, exchanges: [...order.exchanges, raised.value] }) : raised;
    }
  }
}

/** The orders that were placed in the chat. Our own tables are the authority. */
export const builtInStore: Store = {
  can: CAPABILITIES.own,
  terms: async (_, order, request) => whyNot(order, request) ?? ok({}),
  change: (ctx, orderId, request, by) =>
    withOrder(ctx, orderId, async (tx, order) => whyNot(order, request) ?? make(tx, order, request, by)),
};
