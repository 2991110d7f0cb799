import type { OrderFields } from "./order-model";
import { pageOf, RestError, withFields } from "./rest";
import type { Parts } from "./routes";

export type Page = { id: number; slug: string; title: { rendered: string }; content: { rendered: string } };

export function htmlPage(title: string, status = 200): Response {
  const page = `<!DOCTYPE html><html lang="en"><title>${title}</title><link rel="icon" href="data:,"><h1>${title}</h1></html>`;
  return new Response(page, { status, headers: { "content-type": "text/html" } });
}

/** What a visitor can reach with no key. */
export function answerVisitor({ site }: Parts, pages: Page[], path: string, query: URLSearchParams): Response {
  if (path === "wp-json/" || query.has("rest_route"))
    return Response.json(withFields({ name: "Fern &amp; Field", home: site.url }, query));
  if (path === "wp-json/wp/v2/pages") return pageOf(pages, query, (page) => page);
  if (path.startsWith("wp-json/")) throw new RestError(404, "rest_no_route");
  if (path === "checkout-link/")
    return Response.redirect(`${site.url}/${query.has("products") ? "checkout" : "cart"}/`, 302);
  return path === "checkout/" ? htmlPage("Checkout") : htmlPage("Page not found", 404);
}

/** The order that a buyer's checkout would make of a link. Unlike the API, the cart leaves out what it cannot sell. */
export function orderOfLink({ site, products, orders }: Parts, link: string): OrderFields {
  if (!link.startsWith(`${site.url}/checkout-link/?`)) throw new Error(`${link} is not this store's checkout link`);
  const query = new URL(link).searchParams;
  const line_items = (query.get("products") ?? "").split(",").flatMap((pair) => {
    const [product_id = 0, quantity = 1] = pair.split(":").map(Number);
    const item = products.find(product_id);
    if (item?.status !== "publish" || item.type === "variable") return [];
    return (products.stockHolder(item)?.stock_quantity ?? quantity) < quantity ? [] : { product_id, quantity };
  });
  if (line_items.length === 0) throw new Error("The link put nothing in the cart");
  const code = query.get("coupon")?.toLowerCase() ?? "";
  const attribution = [...query].filter(([name]) => name.startsWith("utm_"));
  return {
    line_items,
    coupon_lines: orders.coupons.has(code) ? [{ code }] : [],
    meta_data: attribution.map(([name, value]) => ({ key: `_wc_order_attribution_${name}`, value })),
  };
}
