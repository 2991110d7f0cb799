import { tool } from "@/lib/assistant/tools/tool";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { outlineOf } from "./outline";

export const readProductsTool = tool(async ({ tx }, { productIds }: { productIds: string[] }) =>
  (await readProducts(tx, productIds)).map((product) => outlineOf(product)),
);
