import { DONE } from "@/lib/core/contracts/contract";
import { changePasswordContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { changePassword } from "@/lib/identity/staff/passwords";
import { sessionSecretOf } from "@/lib/server/auth/session-cookie";
import { staffRoute } from "@/lib/server/http/route";

export const PUT = staffRoute(changePasswordContract, async ({ app, request, staff, body }) => {
  const changed = await changePassword(app, staff, {
    ...body,
    keepSession: await sessionSecretOf(app, request.headers),
  });
  return changed.ok ? ok(DONE) : changed;
});
