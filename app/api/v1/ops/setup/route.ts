import { readSetupContract } from "@/lib/core/contracts/reports";
import { ok } from "@/lib/core/result";
import { readSetup } from "@/lib/operations/views/setup";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readSetupContract, async ({ app }) => ok(await readSetup(app)));
