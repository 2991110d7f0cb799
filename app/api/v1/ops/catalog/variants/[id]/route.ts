import { changeVariant } from "@/lib/commerce/catalog/edit-by-staff";
import { changeVariantContract } from "@/lib/core/contracts/catalog";
import { staffRoute } from "@/lib/server/http/route";

export const PATCH = staffRoute(changeVariantContract, ({ app, staff, params, body }) =>
  changeVariant(app, staff, params.id, body),
);
