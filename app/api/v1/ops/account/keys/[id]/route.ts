import { DONE } from "@/lib/core/contracts/contract";
import { revokeKeyContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { revokeKey } from "@/lib/identity/staff/account";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const DELETE = staffRoute(revokeKeyContract, async ({ app, staff, params }) => {
  const revoked = await transact(app, (tx) => revokeKey(tx, staff, params.id));
  return revoked.ok ? ok(DONE) : revoked;
});
