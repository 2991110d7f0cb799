import { exportOrders } from "@/lib/commerce/orders/export-orders";
import { exportOrdersContract } from "@/lib/core/contracts/orders";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(exportOrdersContract, ({ app, staff, query }) => exportOrders(app, staff, query));
