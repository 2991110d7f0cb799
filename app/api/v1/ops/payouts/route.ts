import { listPayouts } from "@/lib/commerce/sellers/queries/console";
import { listPayoutsContract } from "@/lib/core/contracts/sellers";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listPayoutsContract, async ({ app, query }) => ok(await listPayouts(app, query)));
