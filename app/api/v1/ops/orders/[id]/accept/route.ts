import { byStaff } from "@/lib/commerce/orders/order";
import { acceptOrder } from "@/lib/commerce/orders/place-order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { acceptOrderContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(acceptOrderContract, async ({ app, staff, params }) =>
  listItemOf(app, await acceptOrder(app, params.id, byStaff(staff))),
);
