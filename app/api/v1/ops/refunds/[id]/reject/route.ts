import { byStaff } from "@/lib/commerce/orders/order";
import { refundItemOf } from "@/lib/commerce/orders/queries/list-refunds";
import { rejectRefund } from "@/lib/commerce/orders/refunds/decide-refund";
import { rejectRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(rejectRefundContract, async ({ app, staff, params, body }) =>
  refundItemOf(app, await rejectRefund(app, params.id, body.note, byStaff(staff))),
);
