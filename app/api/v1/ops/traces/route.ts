import { listTracesContract } from "@/lib/core/contracts/traces";
import { ok } from "@/lib/core/result";
import { listTraces } from "@/lib/operations/trace/list-traces";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listTracesContract, async ({ app, query }) => ok(await listTraces(app, query)));
