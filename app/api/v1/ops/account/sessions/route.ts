import { DONE } from "@/lib/core/contracts/contract";
import { endOtherSessionsContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { revokeCredentials } from "@/lib/identity/staff/credentials";
import { transact } from "@/lib/platform/db/transact";
import { sessionSecretOf } from "@/lib/server/auth/session-cookie";
import { staffRoute } from "@/lib/server/http/route";

export const DELETE = staffRoute(endOtherSessionsContract, async ({ app, request, staff }) => {
  const thisSession = await sessionSecretOf(app, request.headers);
  await transact(app, (tx) => revokeCredentials(tx, staff.id, ["session"], thisSession));
  return ok(DONE);
});
