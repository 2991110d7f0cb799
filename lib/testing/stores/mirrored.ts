import type { StoreView } from "@/lib/core/contracts/store";
import type { TestShop } from "@/lib/testing/shop";
import type { NewProduct } from "./merchant";

export const STORE_KETTLE: NewProduct = {
  title: "Copper Kettle",
  description: "Hammered by hand.",
  optionName: "Size",
  variants: [
    { sku: "CK-S", option: "Small", priceMinor: 4500, stock: 3 },
    { sku: "CK-L", option: "Large", priceMinor: 6000, stock: 0 },
  ],
};

export const STORE_MUG: NewProduct = { title: "Enamel Mug", variants: [{ sku: "EM", priceMinor: 1200, stock: 9 }] };

export function storeView(shop: TestShop): Promise<StoreView> {
  return shop.ops("GET", "/store");
}

/** The first 200, by title. */
export async function titlesOnSale(shop: TestShop): Promise<string[]> {
  const { items } = await shop.ops("GET", "/catalog/products?status=published&limit=200");
  return items.map(({ title }: { title: string }) => title);
}

export async function healthCheck(shop: TestShop, name: string): Promise<{ status: string; detail: string }> {
  return (await shop.ops("GET", "/health")).checks.find((check: { name: string }) => check.name === name);
}
