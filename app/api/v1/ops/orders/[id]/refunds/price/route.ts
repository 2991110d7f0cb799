import { NO_SUCH_ORDER } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { priceRefund } from "@/lib/commerce/orders/refunds/amounts";
import { priceRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(priceRefundContract, async ({ app, params, body }) => {
  const order = await readOrder(app, params.id);
  return order ? priceRefund(order, body.lines) : NO_SUCH_ORDER;
});
