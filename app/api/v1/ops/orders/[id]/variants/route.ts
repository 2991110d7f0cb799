import { findOrderVariants } from "@/lib/commerce/orders/queries/order-variants";
import { fromOrder } from "@/lib/commerce/orders/queries/read-order";
import { findOrderVariantsContract } from "@/lib/core/contracts/after-sale";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(findOrderVariantsContract, ({ app, params, query }) =>
  fromOrder(app, params.id, async (order) => ok(await findOrderVariants(app, order, query))),
);
