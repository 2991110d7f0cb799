import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { shipOrder } from "@/lib/commerce/orders/ship-order";
import { shipOrderContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(shipOrderContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await shipOrder(app, params.id, body, byStaff(staff))),
);
