import { replayContract } from "@/lib/core/contracts/replay";
import { replaySession } from "@/lib/operations/replay/replay-session";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(replayContract, ({ app, params, query }) => replaySession(app, params.id, query));
