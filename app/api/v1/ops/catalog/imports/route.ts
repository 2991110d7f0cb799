import { importCatalog } from "@/lib/commerce/catalog/import/import-catalog";
import { listImports } from "@/lib/commerce/catalog/import/progress";
import { importCatalogContract, listImportsContract } from "@/lib/core/contracts/catalog";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listImportsContract, async ({ app, query }) => ok(await listImports(app, query)));

export const POST = staffRoute(importCatalogContract, ({ app, staff, query, body }) =>
  importCatalog(app, body, { ...query, staff }),
);
