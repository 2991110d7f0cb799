import { DONE } from "@/lib/core/contracts/contract";
import { retryEffectContract } from "@/lib/core/contracts/health";
import { ok } from "@/lib/core/result";
import { retryByStaff } from "@/lib/operations/health/troubled-effects";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(retryEffectContract, async ({ app, staff, params, body }) => {
  const retried = await transact(app, (tx) => retryByStaff(tx, staff, params.id, body.finding));
  return retried.ok ? ok(DONE) : retried;
});
