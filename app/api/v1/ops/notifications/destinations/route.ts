import { addDestinationContract, listDestinationsContract } from "@/lib/core/contracts/notifications";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { addDestination, listDestinations } from "@/lib/support/notifications/destinations";

export const GET = staffRoute(listDestinationsContract, async ({ app }) =>
  ok({ items: await listDestinations(app), next: null }),
);

export const POST = staffRoute(addDestinationContract, ({ app, staff, body }) => addDestination(app, staff, body));
