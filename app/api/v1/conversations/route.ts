import { openConversationContract } from "@/lib/core/contracts/conversations";
import { ok } from "@/lib/core/result";
import { createBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { transact } from "@/lib/platform/db/transact";
import { servedLocale } from "@/lib/platform/languages/locale";
import { spendRate } from "@/lib/platform/rates/spend";
import { bearerToken, networkAddress } from "@/lib/server/http/read-request";
import { authenticateBuyer, visitorRoute } from "@/lib/server/http/route";

export const POST = visitorRoute(openConversationContract, async ({ app, request, body }) => {
  const address = networkAddress(request.headers, app.env.TRUSTED_PROXIES);
  const token = bearerToken(request);
  const known = token === null ? null : await authenticateBuyer(app, request);
  if (known?.ok === false) return known;
  const limited = await spendRate(app, "conversationsPerAddress", address);
  if (limited) return limited;
  const locale = await servedLocale(app, body.locale);
  return transact(app, async (tx) => {
    const buyer = known && token ? { ...known.value, token } : await createBuyer(tx, {});
    return ok({
      id: await openConversation(tx, buyer.buyerId, "web", { networkAddress: address, locale }),
      token: buyer.token,
      locale,
    });
  });
});
