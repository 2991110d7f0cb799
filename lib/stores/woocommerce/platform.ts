import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Platform, Remote } from "@/lib/stores/connected/remote";
import { Api } from "./api";
import { countProducts, listProducts, readProducts } from "./catalog";
import { changeOrder, lookUp, priceEdit } from "./change";
import { check } from "./check";
import { listOrders, ordersNumbered, ordersOf, readOrder } from "./find-orders";
import { readPolicies } from "./policies";
import { readWebhook, subscribe, unsubscribe } from "./webhooks";

/** The link passes the rest of its query on to the checkout page, where order attribution saves it with the order. */
function checkoutLink(api: Api, { lines, tag, discountCode }: Parameters<Remote["checkoutLink"]>[0]): string {
  return api.urlOf("checkout-link/", {
    products: lines.map(({ variantId, quantity }) => `${variantId}:${quantity}`).join(),
    ...(discountCode && { coupon: discountCode }),
    ...{ utm_source: "throughline", utm_medium: "chat", utm_content: tag },
  }).href;
}

export const woocommerce: Platform<CredentialsOf<"woocommerce">> = {
  open(credentials, { send }) {
    const api = new Api(credentials, send);
    return {
      check: () => check(api),
      listProducts: (listing) => listProducts(api, listing),
      countProducts: () => countProducts(api),
      readProducts: (ids) => readProducts(api, ids),
      readPolicies: () => readPolicies(api),
      checkoutLink: async (cart) => checkoutLink(api, cart),
      readOrder: (id) => readOrder(api, id),
      ordersNumbered: (number) => ordersNumbered(api, number),
      ordersOf: (email) => ordersOf(api, email),
      listOrders: (listing) => listOrders(api, listing),
      priceEdit: ({ id }, lines) => priceEdit(api, id, lines),
      change: ({ id }, change, key) => changeOrder(api, id, change, key),
      lookUp: ({ id }, change, key) => lookUp(api, id, change, key),
      subscribe: (to) => subscribe(api, to),
      unsubscribe: (to) => unsubscribe(api, to),
    };
  },
  readWebhook: (delivery, { secret }) => readWebhook(delivery, secret),
};
