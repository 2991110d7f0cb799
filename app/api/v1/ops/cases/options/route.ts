import { caseOptionsContract } from "@/lib/core/contracts/cases";
import { ok } from "@/lib/core/result";
import { readCaseOptions } from "@/lib/operations/views/case-counts";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(caseOptionsContract, async ({ app }) => ok(await readCaseOptions(app)));
