import { listDeliveriesContract } from "@/lib/core/contracts/notifications";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { listDeliveries } from "@/lib/support/notifications/delivery-log";

export const GET = staffRoute(listDeliveriesContract, async ({ app, query }) => ok(await listDeliveries(app, query)));
