import { shipExchange } from "@/lib/commerce/orders/exchanges/move-exchange";
import { byStaff } from "@/lib/commerce/orders/order";
import { exchangeItemOf } from "@/lib/commerce/orders/queries/list-exchanges";
import { shipExchangeContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(shipExchangeContract, async ({ app, staff, params, body }) =>
  exchangeItemOf(app, await shipExchange(app, params.id, body, byStaff(staff))),
);
