import { readReportContract } from "@/lib/core/contracts/reports";
import { readReport } from "@/lib/operations/reports/read-report";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readReportContract, ({ app, params, query }) => readReport(app, params.measure, query));
