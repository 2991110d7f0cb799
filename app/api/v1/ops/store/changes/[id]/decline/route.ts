import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { declineStoreChange } from "@/lib/commerce/orders/store-changes/decide";
import { declineStoreChangeContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(declineStoreChangeContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await declineStoreChange(app, params.id, body.note, byStaff(staff))),
);
