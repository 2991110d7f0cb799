import { takeOver } from "@/lib/commerce/sellers/intervene";
import { takeOverContract } from "@/lib/core/contracts/sellers";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(takeOverContract, ({ app, staff, params, body }) =>
  takeOver(app, staff, params.id, body.draftId),
);
