import { readOrderContract } from "@/lib/core/contracts/order-detail";
import { readOrderDetail } from "@/lib/operations/views/order-detail";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readOrderContract, ({ app, params }) => readOrderDetail(app, params.id));
