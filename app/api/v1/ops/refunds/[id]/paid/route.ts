import { byStaff } from "@/lib/commerce/orders/order";
import { refundItemOf } from "@/lib/commerce/orders/queries/list-refunds";
import { confirmPaidBack } from "@/lib/commerce/orders/refunds/record-refund";
import { confirmRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(confirmRefundContract, async ({ app, staff, params, body }) =>
  refundItemOf(app, await confirmPaidBack(app, params.id, body, byStaff(staff))),
);
