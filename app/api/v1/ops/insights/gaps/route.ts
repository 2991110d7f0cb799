import { listGapsContract } from "@/lib/core/contracts/gaps";
import { ok } from "@/lib/core/result";
import { listGaps } from "@/lib/operations/insights/read-gaps";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listGapsContract, async ({ app, query }) => ok(await listGaps(app, query)));
