import { changeSeller } from "@/lib/commerce/sellers/accounts";
import { readSellerDetail } from "@/lib/commerce/sellers/queries/console";
import { removeSeller } from "@/lib/commerce/sellers/remove-seller";
import { changeSellerContract, readSellerContract, removeSellerContract } from "@/lib/core/contracts/sellers";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readSellerContract, ({ app, params }) => readSellerDetail(app, params.id));

export const PATCH = staffRoute(changeSellerContract, ({ app, staff, params, body }) =>
  changeSeller(app, staff, params.id, body),
);

export const DELETE = staffRoute(removeSellerContract, ({ app, staff, params }) => removeSeller(app, staff, params.id));
