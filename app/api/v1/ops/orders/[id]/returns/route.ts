import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { receiveReturn } from "@/lib/commerce/orders/receive-return";
import { receiveReturnContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(receiveReturnContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await receiveReturn(app, params.id, body, byStaff(staff))),
);
