import { listVariants } from "@/lib/commerce/catalog/queries/list-variants";
import { listVariantsContract } from "@/lib/core/contracts/catalog";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listVariantsContract, async ({ app, query }) => ok(await listVariants(app, query)));
