import { identifyCustomer, renewCustomer } from "@/lib/channels/widget/identify";
import { identifyCustomerContract, renewCustomerContract } from "@/lib/core/contracts/widget";
import { present } from "@/lib/core/result";
import { refundRates, spendRates } from "@/lib/platform/rates/spend";
import { bearerToken, networkAddress } from "@/lib/server/http/read-request";
import { buyerRoute, publicRoute } from "@/lib/server/http/route";

export const POST = publicRoute(identifyCustomerContract, async ({ app, request, body }) => {
  const shared = { customerSignInsPerAddress: networkAddress(request.headers, app.env.TRUSTED_PROXIES) };
  const limited = await spendRates(app, shared);
  if (limited) return limited;
  const identified = await identifyCustomer(app, body.customerToken, body.locale);
  if (!identified.ok) await refundRates(app, shared);
  return identified;
});

export const PUT = buyerRoute(renewCustomerContract, ({ app, request, buyerId, body }) =>
  renewCustomer(app, { buyerId, token: present(bearerToken(request), "the caller's token") }, body.customerToken),
);
