import { saveProductByStaff } from "@/lib/commerce/catalog/edit-by-staff";
import { listProducts } from "@/lib/commerce/catalog/queries/list-products";
import { addProductContract, listProductsContract } from "@/lib/core/contracts/catalog";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listProductsContract, async ({ app, query }) => ok(await listProducts(app, query)));

export const POST = staffRoute(addProductContract, ({ app, staff, body }) => saveProductByStaff(app, staff, body));
