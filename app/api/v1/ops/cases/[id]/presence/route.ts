import { viewCaseContract } from "@/lib/core/contracts/cases";
import { DONE } from "@/lib/core/contracts/contract";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { markPresence } from "@/lib/support/presence";

export const POST = staffRoute(viewCaseContract, async ({ app, staff, body, params: { id } }) => {
  const result = await markPresence(app, id, staff.id, body.doing);
  return result.ok ? ok(DONE) : result;
});
