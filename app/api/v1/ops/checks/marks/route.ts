import { listMarksContract } from "@/lib/core/contracts/rehearsal";
import { ok } from "@/lib/core/result";
import { markedPositions } from "@/lib/operations/rehearsal/marks";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listMarksContract, async ({ app, query }) =>
  ok({ positions: await markedPositions(app, query.conversationId) }),
);
