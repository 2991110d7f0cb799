import { reportOrders } from "@/lib/commerce/orders/external/report-orders";
import { reportOrdersContract } from "@/lib/core/contracts/external-orders";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(reportOrdersContract, async ({ app, staff, body }) =>
  ok(await reportOrders(app, staff, body.orders)),
);
