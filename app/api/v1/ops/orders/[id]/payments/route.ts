import { byStaff } from "@/lib/commerce/orders/order";
import { listItemOf } from "@/lib/commerce/orders/queries/list-orders";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { recordPaymentContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(recordPaymentContract, async ({ app, staff, params, body }) =>
  listItemOf(app, await recordPayment(app, params.id, { ...body, provider: "manual" }, byStaff(staff))),
);
