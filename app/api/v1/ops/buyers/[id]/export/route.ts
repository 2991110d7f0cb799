import { exportBuyerContract } from "@/lib/core/contracts/privacy";
import { exportBuyer } from "@/lib/operations/privacy/export";
import { jsonDownload } from "@/lib/server/http/json-download";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(exportBuyerContract, async ({ app, staff, params }) => {
  const data = await exportBuyer(app, staff, params.id);
  return data.ok ? jsonDownload(`${params.id}.json`, data.value) : data;
});
