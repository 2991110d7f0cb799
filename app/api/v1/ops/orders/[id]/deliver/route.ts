import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { deliverOrder } from "@/lib/commerce/orders/ship-order";
import { deliverOrderContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(deliverOrderContract, async ({ app, staff, params }) =>
  listItemOf(app, await deliverOrder(app, params.id, byStaff(staff))),
);
