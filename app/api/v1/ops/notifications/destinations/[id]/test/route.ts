import { DONE } from "@/lib/core/contracts/contract";
import { testDestinationContract } from "@/lib/core/contracts/notifications";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { testDestination } from "@/lib/support/notifications/destinations";

export const POST = staffRoute(testDestinationContract, async ({ app, params: { id } }) => {
  const result = await testDestination(app, id);
  return result.ok ? ok(DONE) : result;
});
