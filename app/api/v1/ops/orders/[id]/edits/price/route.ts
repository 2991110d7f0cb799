import { previewEdit } from "@/lib/commerce/orders/edits/edit-order";
import { fromOrder } from "@/lib/commerce/orders/queries/read-order";
import { priceEditContract } from "@/lib/core/contracts/after-sale";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(priceEditContract, ({ app, params, body }) =>
  fromOrder(app, params.id, (order) => previewEdit(app, order, body.lines)),
);
