import { searchBuyersContract } from "@/lib/core/contracts/case-detail";
import { ok } from "@/lib/core/result";
import { findBuyers } from "@/lib/operations/views/buyer-search";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(searchBuyersContract, async ({ app, query }) =>
  ok({ items: await findBuyers(app, query.q), next: null }),
);
