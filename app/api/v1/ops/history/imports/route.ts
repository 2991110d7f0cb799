import { importHistoryContract } from "@/lib/core/contracts/privacy";
import { importHistory } from "@/lib/operations/history/import-history";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(importHistoryContract, ({ app, staff, body }) => importHistory(app, staff, body));
