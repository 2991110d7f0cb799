import { listLedger } from "@/lib/commerce/sellers/queries/balance";
import { listLedgerContract } from "@/lib/core/contracts/sellers";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listLedgerContract, async ({ app, params, query }) =>
  ok(await listLedger(app, params.id, query)),
);
