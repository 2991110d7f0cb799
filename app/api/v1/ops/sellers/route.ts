import { addSeller } from "@/lib/commerce/sellers/accounts";
import { listSellers } from "@/lib/commerce/sellers/queries/console";
import { addSellerContract, listSellersContract } from "@/lib/core/contracts/sellers";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listSellersContract, async ({ app, query }) => ok(await listSellers(app, query)));

export const POST = staffRoute(addSellerContract, ({ app, staff, body }) => addSeller(app, staff, body));
