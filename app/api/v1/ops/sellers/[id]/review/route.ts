import { reviewVerification } from "@/lib/commerce/sellers/verification";
import { reviewSellerContract } from "@/lib/core/contracts/sellers";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(reviewSellerContract, ({ app, staff, params, body }) =>
  reviewVerification(app, staff, params.id, body),
);
