import { listRefunds } from "@/lib/commerce/orders/queries/list-refunds";
import { listRefundsContract } from "@/lib/core/contracts/refunds";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listRefundsContract, async ({ app, query }) => ok(await listRefunds(app, query)));
