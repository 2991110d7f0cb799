import { callApi } from "@/lib/client/api/call";
import { listProductsContract } from "@/lib/core/contracts/catalog";
import { formatMoney } from "@/lib/core/money";
import { ADMINS } from "@/lib/core/vocabulary/staff";

export const productSearch = {
  heading: "Products",
  roles: ADMINS,
  async search(search: string, signal: AbortSignal): Promise<Record<"id" | "title" | "detail" | "href", string>[]> {
    const { items } = await callApi(listProductsContract, {
      query: { search: search.slice(0, 200), limit: 5 },
      signal,
    });
    return items.map(({ productId, title, lowestPriceMinor, currency }) => ({
      id: productId,
      title,
      detail: formatMoney(lowestPriceMinor, currency),
      href: `/console/products?product=${productId}`,
    }));
  },
};
