import { readTraceContract } from "@/lib/core/contracts/traces";
import { readTrace } from "@/lib/operations/trace/read-trace";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readTraceContract, ({ app, params, query }) => readTrace(app, params.id, query));
