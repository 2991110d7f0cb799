import { fromOrder } from "@/lib/commerce/orders/queries/read-order";
import { priceRefund } from "@/lib/commerce/orders/refunds/amounts";
import { priceRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(priceRefundContract, ({ app, params, body }) =>
  fromOrder(app, params.id, async (order) => priceRefund(order, body.lines)),
);
