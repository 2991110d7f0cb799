import { findOrders, toListItems } from "@/lib/commerce/orders/queries/list-orders";
import { listOrdersContract } from "@/lib/core/contracts/orders";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listOrdersContract, async ({ app, query }) => {
  const { items, next } = await findOrders(app, query);
  return ok({ items: await toListItems(app, items), next });
});
