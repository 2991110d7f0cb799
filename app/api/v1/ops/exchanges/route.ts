import { listExchanges } from "@/lib/commerce/orders/queries/list-exchanges";
import { listExchangesContract } from "@/lib/core/contracts/after-sale";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listExchangesContract, async ({ app, query }) => ok(await listExchanges(app, query)));
