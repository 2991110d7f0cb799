import { endSessionContract } from "@/lib/core/contracts/chat";
import { DONE } from "@/lib/core/contracts/contract";
import { ok, present } from "@/lib/core/result";
import { revokeToken } from "@/lib/identity/buyers";
import { transact } from "@/lib/platform/db/transact";
import { bearerToken } from "@/lib/server/http/read-request";
import { buyerRoute } from "@/lib/server/http/route";

export const DELETE = buyerRoute(endSessionContract, async ({ app, request }) => {
  await transact(app, (tx) => revokeToken(tx, present(bearerToken(request), "the caller's token")));
  return ok(DONE);
});
