import { INBOX_SEARCH } from "@/components/console/inbox/inbox-search";
import { ORDER_SEARCH } from "@/components/console/orders/order-search";
import { productSearch } from "@/components/console/products/product-search";
import { traceSearch } from "@/components/console/traces/lookup";
import type { Role } from "@/lib/core/vocabulary/staff";

export type SearchHit = { id: string; title: string; detail?: string; href: string };

export type SearchProvider = {
  heading: string;
  roles: readonly Role[];
  search: (query: string, signal: AbortSignal) => Promise<SearchHit[]>;
};

/** What the command palette searches besides pages, in the order shown. */
export const SEARCH_PROVIDERS: SearchProvider[] = [ORDER_SEARCH, ...INBOX_SEARCH, productSearch, traceSearch];
