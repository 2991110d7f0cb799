import { DONE } from "@/lib/core/contracts/contract";
import { changeDestinationContract, removeDestinationContract } from "@/lib/core/contracts/notifications";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { changeDestination, removeDestination } from "@/lib/support/notifications/destinations";

export const PATCH = staffRoute(changeDestinationContract, ({ app, staff, body, params: { id } }) =>
  changeDestination(app, staff, id, body),
);

export const DELETE = staffRoute(removeDestinationContract, async ({ app, staff, params: { id } }) => {
  const result = await removeDestination(app, staff, id);
  return result.ok ? ok(DONE) : result;
});
