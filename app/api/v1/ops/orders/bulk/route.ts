import { changeInBulk } from "@/lib/commerce/orders/change-in-bulk";
import { byStaff } from "@/lib/commerce/orders/order";
import { bulkOrdersContract } from "@/lib/core/contracts/orders";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(bulkOrdersContract, async ({ app, staff, body }) =>
  ok(await changeInBulk(app, body, byStaff(staff))),
);
