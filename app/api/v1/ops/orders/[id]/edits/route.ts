import { editOrder } from "@/lib/commerce/orders/edits/edit-order";
import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { editOrderContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(editOrderContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await editOrder(app, params.id, body, byStaff(staff))),
);
