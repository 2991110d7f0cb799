import { exportCatalog } from "@/lib/commerce/catalog/export-catalog";
import { exportCatalogContract } from "@/lib/core/contracts/catalog";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(exportCatalogContract, ({ app }) => exportCatalog(app));
