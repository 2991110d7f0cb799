import { byStaff } from "@/lib/commerce/orders/order";
import { toListItems } from "@/lib/commerce/orders/queries/list-orders";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { recordPaymentContract } from "@/lib/core/contracts/orders";
import { ok, present } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(recordPaymentContract, async ({ app, staff, params, body }) => {
  const paid = await recordPayment(app, params.id, { ...body, provider: "manual" }, byStaff(staff));
  if (!paid.ok) return paid;
  const [item] = await toListItems(app, [paid.value]);
  return ok(present(item, "the order"));
});
