import { byStaff } from "@/lib/commerce/orders/order";
import { refundItemOf } from "@/lib/commerce/orders/queries/list-refunds";
import { grantRefund } from "@/lib/commerce/orders/refunds/decide-refund";
import { recordRefund } from "@/lib/commerce/orders/refunds/record-refund";
import { grantRefundContract } from "@/lib/core/contracts/refunds";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(grantRefundContract, async ({ app, staff, params, body }) => {
  const refund = body.alreadyPaid ? recordRefund : grantRefund;
  return refundItemOf(app, await refund(app, params.id, body, byStaff(staff)));
});
