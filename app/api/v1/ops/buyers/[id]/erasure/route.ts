import { eraseBuyerContract } from "@/lib/core/contracts/privacy";
import { requestErasure } from "@/lib/operations/privacy/erase";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(eraseBuyerContract, ({ app, staff, params, body }) =>
  requestErasure(app, staff, params.id, body.reason),
);
