import { listActionsContract } from "@/lib/core/contracts/actions";
import { ok } from "@/lib/core/result";
import { listActions } from "@/lib/operations/goals-and-actions/list-actions";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listActionsContract, async ({ app, query }) => ok(await listActions(app, query)));
