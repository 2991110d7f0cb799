import { storeWebhookContract } from "@/lib/core/contracts/store";
import { publicRoute } from "@/lib/server/http/route";
import { receiveStoreWebhook } from "@/lib/stores/connected/webhooks/receive";

export const POST = publicRoute(storeWebhookContract, ({ app, request, body }) =>
  receiveStoreWebhook(app, request.headers, body),
);
