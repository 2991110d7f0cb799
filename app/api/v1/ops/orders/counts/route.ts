import { countWaiting } from "@/lib/commerce/orders/queries/list-orders";
import { countOrdersContract } from "@/lib/core/contracts/orders";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(countOrdersContract, async ({ app }) => ok(await countWaiting(app)));
