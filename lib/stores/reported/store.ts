import { recordChange, updateOrder, withAnyOrder, withOrder } from "@/lib/commerce/orders/change-order";
import type { Author } from "@/lib/commerce/orders/order";
import { type Order, whyTooLate } from "@/lib/commerce/orders/order";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { CAPABILITIES } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { notHere } from "@/lib/stores/rules";
import type { ChangeRequest, Store } from "@/lib/stores/store";

function whyNot(order: Order, { type }: ChangeRequest): Refusal | null {
  if (type === "edit" || type === "exchange") return notHere(order);
  if (type !== "cancel" || !order.cancelRequestedAt) return whyTooLate(order);
  return refuse("conflict", "already_requested", t("refusal.already_requested", { number: order.number }));
}

/** Orders that another system reports by file or API. Nothing reaches that system but through staff and webhooks. */
export const reportedStore: Store = {
  can: CAPABILITIES.external,
  terms: async (_, order, request) => whyNot(order, request) ?? ok({}),
  change: (ctx, orderId, request, by) =>
    withOrder(ctx, orderId, async (tx, order) => {
      const refusal = whyNot(order, request);
      if (refusal) return refusal;
      const asked =
        request.type === "readdress" ? { requestedAddress: request.address } : { cancelRequestedAt: tx.now() };
      // A request is no news of the order, so its copy stays as old as it was.
      await updateOrder(tx, order, { ...asked, updatedAt: order.updatedAt });
      return ok(
        await recordChange(tx, orderId, request.type === "cancel" ? "cancel_requested" : "address_requested", by),
      );
    }),
};

/** Ends a buyer's wait for a cancellation or a new address that will not come. */
export function declineRequest(ctx: Ctx, orderId: string, note: string, by: Author): Promise<Result<Order>> {
  return withAnyOrder(ctx, orderId, async (tx, order) => {
    if (!order.cancelRequestedAt && !order.requestedAddress)
      return refuse("conflict", "nothing_requested", `No change has been asked for on order ${order.number}.`);
    await updateOrder(tx, order, { cancelRequestedAt: null, requestedAddress: null, updatedAt: order.updatedAt });
    return ok(await recordChange(tx, order.id, "request_declined", by, { note }));
  });
}
