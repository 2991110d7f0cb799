import { GATEWAYS } from "./order-model";
import type { Orders } from "./orders";
import type { Products } from "./products";
import { pageOf, RestError, type Site, withFields } from "./rest";
import type { Webhooks } from "./webhooks";

export type Parts = { site: Site; products: Products; orders: Orders; webhooks: Webhooks };

/** The body is trusted to be what its route takes. */
type Call = { query: URLSearchParams; body: never; id: number; childId: number; names: string[] };

function routesOf({
  site,
  products,
  orders,
  webhooks,
}: Parts): Record<string, (call: Call) => object | Promise<object>> {
  const settingsOf = (group = ""): Record<string, string> => site.settings[group as keyof Site["settings"]];
  return {
    "GET products": ({ query }) => products.list(query),
    "POST products": ({ body }) => products.create(body),
    "GET products/#": ({ id }) => products.show(products.get(id)),
    "PUT products/#": ({ id, body }) => products.save(products.get(id), body),
    "DELETE products/#": ({ id, query }) => products.remove(products.get(id), query.has("force")),
    "GET variations": ({ query }) => products.listVariations(query),
    "GET products/#/variations": ({ id, query }) => products.listVariations(query, products.get(id)),
    "POST products/#/variations": ({ id, body }) => products.create(body, products.get(id)),
    "PUT products/#/variations/#": ({ childId, body }) => products.save(products.get(childId), body),
    "DELETE products/#/variations/#": ({ childId, query }) =>
      products.remove(products.get(childId), query.has("force")),

    "GET orders": ({ query }) => orders.list(query),
    "POST orders": ({ body, query }) => orders.show(orders.create(body), query),
    "POST orders/batch": () => [],
    "GET orders/#": ({ id, query }) => orders.show(orders.get(id), query),
    "PUT orders/#": ({ id, body, query }) => orders.show(orders.update(orders.get(id, 400), body), query),
    "DELETE orders/#": ({ id }) => orders.show(orders.update(orders.get(id), { status: "trash" }, "deleted")),
    "GET orders/#/refunds": ({ id, query }) => pageOf(orders.get(id).refunds, query, (refund) => refund),
    "POST orders/#/refunds": ({ id, body }) => orders.refund(orders.get(id), body),

    "GET webhooks": ({ query }) => webhooks.list(query),
    "POST webhooks": ({ body }) => webhooks.create(body),
    "PUT webhooks/#": ({ id, body }) => webhooks.update(id, body),
    "DELETE webhooks/#": ({ id, query }) => webhooks.remove(id, query.has("force")),

    "GET settings/*": ({ names }) =>
      Object.entries(settingsOf(names[1])).map(([name, value]) => ({ id: `woocommerce_${name}`, value })),
    "PUT settings/*/*": ({ names: [, group, id = ""], body: { value } }) =>
      Object.assign(settingsOf(group), { [id.replace("woocommerce_", "")]: value }),
    "GET payment_gateways": () => GATEWAYS,
    "GET payment_gateways/*": ({ names }) => {
      const gateway = GATEWAYS.find(({ id }) => id === names[1]);
      if (!gateway) throw new RestError(404, "woocommerce_rest_payment_gateway_invalid");
      return gateway;
    },
    "GET taxes": ({ query }) => pageOf(orders.rates, query, (rate) => rate),
    "POST taxes": ({ body: { country = "", state = "", rate } }) => {
      const added = { id: (orders.rates.at(-1)?.id ?? 0) + 1, country, state, rate };
      orders.rates.push(added);
      return added;
    },
    "DELETE taxes/#": ({ id }) =>
      orders.rates.splice(
        orders.rates.findIndex((rate) => rate.id === id),
        1,
      ),
    "POST coupons": ({ body: { code, amount } }) => ({ id: orders.coupons.set(code, Number(amount)).size }),
  };
}

/** Answers a call under `wc/v3` whose key has been accepted. */
export async function answerRoute(parts: Parts, request: Request, path: string): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const names = path.split("/");
  const [id = 0, childId = 0] = names.filter((name) => /^\d+$/.test(name)).map(Number);
  const byName = names[0] === "settings" || names[0] === "payment_gateways";
  const pattern = names.map((name, place) => (byName && place > 0 ? "*" : name.replace(/^\d+$/, "#"))).join("/");
  const route = routesOf(parts)[`${request.method} ${pattern}`];
  if (!route) throw new RestError(404, "rest_no_route");
  const body = (request.body ? await request.json() : {}) as never;
  const result = await route({ query, body, id, childId, names });
  if (result instanceof Response) return result;
  return Response.json(Array.isArray(result) ? result : withFields(result, query));
}
