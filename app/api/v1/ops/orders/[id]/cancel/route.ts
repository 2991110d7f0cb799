import { cancelOrder } from "@/lib/commerce/orders/cancel-order";
import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { cancelOrderContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(cancelOrderContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await cancelOrder(app, params.id, { ...body, reason: "staff" }, byStaff(staff))),
);
