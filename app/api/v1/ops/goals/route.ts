import { listGoalsContract } from "@/lib/core/contracts/goals";
import { ok } from "@/lib/core/result";
import { listGoals } from "@/lib/operations/goals-and-actions/list-goals";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listGoalsContract, async ({ app, query }) => ok(await listGoals(app, query)));
