import { countCasesContract } from "@/lib/core/contracts/cases";
import { ok } from "@/lib/core/result";
import { countCases } from "@/lib/operations/views/case-counts";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(countCasesContract, async ({ app, staff }) => ok(await countCases(app, staff)));
