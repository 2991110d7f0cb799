import { listDoubtsContract } from "@/lib/core/contracts/teaching";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { listUnclearMessages } from "@/lib/understanding/teaching/unclear-messages";

export const GET = staffRoute(listDoubtsContract, async ({ app, query }) => ok(await listUnclearMessages(app, query)));
