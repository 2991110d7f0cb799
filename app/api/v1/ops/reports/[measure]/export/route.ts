import { exportReportContract } from "@/lib/core/contracts/reports";
import { exportReport } from "@/lib/operations/reports/report-rows";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(exportReportContract, async ({ app, params, query }) => {
  const file = await exportReport(app, params.measure, query);
  return file.ok ? file.value : file;
});
