import { grantExchange } from "@/lib/commerce/orders/exchanges/raise-exchange";
import { byStaff } from "@/lib/commerce/orders/order";
import { exchangeItemOf } from "@/lib/commerce/orders/queries/list-exchanges";
import { grantExchangeContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(grantExchangeContract, async ({ app, staff, params, body }) =>
  exchangeItemOf(app, await grantExchange(app, params.id, body, byStaff(staff))),
);
