import { listReportRowsContract } from "@/lib/core/contracts/reports";
import { listReportRows } from "@/lib/operations/reports/report-rows";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listReportRowsContract, ({ app, params, query }) =>
  listReportRows(app, params.measure, query),
);
