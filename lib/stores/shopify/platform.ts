import type { StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import type { Platform } from "@/lib/stores/connected/remote";
import { AdminApi } from "./admin-api";
import { cancelWriter } from "./changes/cancel";
import { editWriter, priceEdit } from "./changes/edit";
import { readdressWriter } from "./changes/readdress";
import { refundWriter } from "./changes/refund";
import { returnWriter, withdrawalWriter } from "./changes/returns";
import type { ChangeOf, Writer } from "./changes/writer";
import { check } from "./check";
import { listOrders, ordersNumbered, ordersOf, readOrder } from "./orders";
import { countProducts, listProducts, readProducts } from "./products";
import { checkoutLink, readPolicies } from "./shop";
import { readWebhook, subscribe, unsubscribe } from "./webhooks";

export const shopify: Platform<CredentialsOf<"shopify">> = {
  open(credentials, using) {
    const api = new AdminApi(credentials, using);
    const writers: { [Type in StoreChange["type"]]: Writer<ChangeOf<Type>> } = {
      cancel: cancelWriter(api),
      readdress: readdressWriter(api),
      edit: editWriter(api),
      return: returnWriter(api),
      exchange: returnWriter(api),
      withdraw_return: withdrawalWriter(api),
      refund: refundWriter(api),
    };
    const writerOf = ({ type }: StoreChange): Writer<StoreChange> => writers[type];
    return {
      check: () => check(api),
      listProducts: (listing) => listProducts(api, listing),
      countProducts: () => countProducts(api),
      readProducts: (ids) => readProducts(api, ids),
      readPolicies: () => readPolicies(api),
      checkoutLink: async (cart) => checkoutLink(api.origin, cart),
      readOrder: (id) => readOrder(api, id),
      ordersNumbered: (number) => ordersNumbered(api, number),
      ordersOf: (email) => ordersOf(api, email),
      listOrders: (listing) => listOrders(api, listing),
      priceEdit: (order, lines) => priceEdit(api, order, lines),
      change: (order, change, key) => writerOf(change).change(order, change, key),
      lookUp: (order, change, key) => writerOf(change).lookUp(order, change, key),
      subscribe: ({ url }) => subscribe(api, url),
      unsubscribe: ({ url }) => unsubscribe(api, url),
    };
  },
  readWebhook,
};
