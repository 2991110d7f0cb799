import { readOpenApiContract } from "@/lib/core/contracts/openapi";
import { publicRoute } from "@/lib/server/http/route";
import { openApiDocument } from "@/lib/server/openapi/document";

export const GET = publicRoute(readOpenApiContract, async ({ app }) => {
  const json = app.shared("openapi", () => JSON.stringify(openApiDocument()));
  return new Response(json, { headers: { "content-type": "application/json" } });
});
