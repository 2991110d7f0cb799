import type { OrderSource } from "@/lib/core/vocabulary/orders";
import { builtInStore } from "./built-in/store";
import { connectedStore } from "./connected/store";
import { reportedStore } from "./reported/store";
import type { Store } from "./store";

const STORES: Record<OrderSource, Store> = {
  own: builtInStore,
  external: reportedStore,
  shopify: connectedStore("shopify"),
  woocommerce: connectedStore("woocommerce"),
};

export function storeOf({ source }: { source: OrderSource }): Store {
  return STORES[source];
}
