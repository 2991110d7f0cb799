import { byStaff } from "@/lib/commerce/orders/order";
import { refundItemOf } from "@/lib/commerce/orders/queries/list-refunds";
import { approveRefund } from "@/lib/commerce/orders/refunds/decide-refund";
import { approveRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(approveRefundContract, async ({ app, staff, params, body }) =>
  refundItemOf(app, await approveRefund(app, params.id, body, byStaff(staff))),
);
