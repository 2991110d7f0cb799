import { moveDraft } from "@/lib/commerce/sellers/intervene";
import { moveDraftContract } from "@/lib/core/contracts/sellers";
import { staffRoute } from "@/lib/server/http/route";

export const PUT = staffRoute(moveDraftContract, ({ app, staff, params, body }) =>
  moveDraft(app, staff, params.id, body.email),
);
