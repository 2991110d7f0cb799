import { returnBuyer } from "@/lib/commerce/payments/stripe/return-buyer";
import { stripeReturnContract } from "@/lib/core/contracts/payments";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(
  stripeReturnContract,
  async ({ app, query }) =>
    new Response(null, { status: 303, headers: { location: await returnBuyer(app, query.session) } }),
);
