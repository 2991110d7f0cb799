import { DONE } from "@/lib/core/contracts/contract";
import { retryDeliveryContract } from "@/lib/core/contracts/notifications";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { retryDelivery } from "@/lib/support/notifications/delivery-log";

export const POST = staffRoute(retryDeliveryContract, async ({ app, params: { id } }) => {
  const result = await retryDelivery(app, id);
  return result.ok ? ok(DONE) : result;
});
