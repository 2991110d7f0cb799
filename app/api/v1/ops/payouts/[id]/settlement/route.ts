import { settlePayout } from "@/lib/commerce/sellers/payouts";
import { settlePayoutContract } from "@/lib/core/contracts/sellers";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(settlePayoutContract, ({ app, staff, params, body }) =>
  settlePayout(app, staff, params.id, body),
);
