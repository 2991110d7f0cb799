import { identifyCustomer } from "@/lib/channels/widget/identify";
import { identifyCustomerContract } from "@/lib/core/contracts/widget";
import { spendRate } from "@/lib/platform/rates/spend";
import { networkAddress } from "@/lib/server/http/read-request";
import { publicRoute } from "@/lib/server/http/route";

export const POST = publicRoute(identifyCustomerContract, async ({ app, request, body }) => {
  const limited = await spendRate(
    app,
    "conversationsPerAddress",
    networkAddress(request.headers, app.env.TRUSTED_PROXIES),
  );
  return limited ?? identifyCustomer(app, body.customerToken);
});
