import { rejectExchange } from "@/lib/commerce/orders/exchanges/move-exchange";
import { byStaff } from "@/lib/commerce/orders/order";
import { exchangeItemOf } from "@/lib/commerce/orders/queries/list-exchanges";
import { rejectExchangeContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(rejectExchangeContract, async ({ app, staff, params, body }) =>
  exchangeItemOf(app, await rejectExchange(app, params.id, body.note, byStaff(staff))),
);
