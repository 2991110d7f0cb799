import { readAccountContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { readAccount } from "@/lib/identity/staff/account";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readAccountContract, async ({ app, staff }) => ok(await readAccount(app, staff)));
