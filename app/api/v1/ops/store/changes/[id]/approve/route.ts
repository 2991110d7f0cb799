import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { approveStoreChange } from "@/lib/commerce/orders/store-changes/decide";
import { approveStoreChangeContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(approveStoreChangeContract, async ({ app, staff, params }) =>
  listItemOf(app, await approveStoreChange(app, params.id, byStaff(staff))),
);
