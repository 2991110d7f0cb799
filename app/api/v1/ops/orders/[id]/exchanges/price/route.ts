import { priceExchange } from "@/lib/commerce/orders/exchanges/price-exchange";
import { fromOrder } from "@/lib/commerce/orders/queries/read-order";
import { priceExchangeContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(priceExchangeContract, ({ app, params, body }) =>
  fromOrder(app, params.id, (order) => priceExchange(app, order, body.lines)),
);
