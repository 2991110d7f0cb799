import { bulkCasesContract } from "@/lib/core/contracts/cases";
import { ok } from "@/lib/core/result";
import { changeCases } from "@/lib/operations/cases/by-staff";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(bulkCasesContract, async ({ app, staff, body }) =>
  ok(await changeCases(app, staff, body)),
);
