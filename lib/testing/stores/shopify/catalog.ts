import { toDecimal } from "@/lib/core/money";
import { connection, isInRange, type PageArguments, search } from "./connections";
import { globalId, localId, type Product, refusal, type ShopState, type Variant } from "./shop-state";

const LOCATION = { id: globalId("Location", 1) };
const ONLINE_STORE = globalId("Publication", 1);

type VariantInput = {
  id?: string;
  sku?: string;
  price?: string;
  optionValues?: { optionName: string; name: string }[];
  inventoryItem?: { tracked?: boolean };
  inventoryQuantities?: { quantity: number }[];
};
type ProductInput = { title: string; descriptionHtml?: string; status?: string; variants: VariantInput[] };

export function variantNode(variant: Variant): object {
  return {
    id: globalId("ProductVariant", variant.id),
    sku: variant.sku,
    price: variant.price,
    compareAtPrice: variant.compareAtPrice,
    taxable: true,
    inventoryQuantity: variant.stock ?? 0,
    inventoryPolicy: variant.oversells ? "CONTINUE" : "DENY",
    selectedOptions: variant.options,
    inventoryItem: {
      id: globalId("InventoryItem", variant.id),
      tracked: variant.stock !== null,
      requiresShipping: true,
    },
  };
}

function productNode(shop: ShopState, product: Product): object {
  const handle = product.title.toLowerCase().replace(/[^a-z\d]+/g, "-");
  const shown = product.status === "ACTIVE" && product.publishedAt !== null && !shop.behindPassword;
  return {
    ...product,
    ...{ id: globalId("Product", product.id), handle, productType: "", vendor: "", tags: [] },
    onlineStoreUrl: shown ? `${shop.origin}/products/${handle}` : null,
    featuredMedia: product.imageUrl && { __typename: "MediaImage", preview: { image: { url: product.imageUrl } } },
    variants: (page: PageArguments) => connection(product.variants, page, variantNode),
  };
}

function addProduct(shop: ShopState, input: ProductInput): Product {
  const product: Product = {
    ...{ id: shop.nextId(), title: input.title, descriptionHtml: input.descriptionHtml ?? "" },
    ...{ status: input.status ?? "ACTIVE", publishedAt: null, updatedAt: shop.stamp() },
    ...{ isGiftCard: false, requiresSellingPlan: false, imageUrl: null },
    variants: input.variants.map((variant) => ({
      ...{ id: shop.nextId(), sku: variant.sku ?? null, price: variant.price ?? "0.00" },
      ...{ compareAtPrice: null, oversells: false },
      options: (variant.optionValues ?? []).map(({ optionName, name }) => ({ name: optionName, value: name })),
      stock: variant.inventoryItem?.tracked ? (variant.inventoryQuantities?.[0]?.quantity ?? 0) : null,
    })),
  };
  shop.products.set(product.id, product);
  for (const variant of product.variants) shop.variants.set(variant.id, { product, variant });
  return product;
}

export function fillCatalog(shop: ShopState, products: number, variantsEach: number): void {
  for (let made = 0; made < products; made++) {
    const number = shop.products.size + 1;
    const variants = Array.from({ length: variantsEach }, (_, place) => ({
      sku: `FILL-${number}-${place + 1}`,
      price: toDecimal(1000 + (number % 90) * 100, shop.currency),
      optionValues: [
        variantsEach > 1
          ? { optionName: "Size", name: `${place + 1}` }
          : { optionName: "Title", name: "Default Title" },
      ],
      inventoryItem: { tracked: true },
      inventoryQuantities: [{ quantity: 10 }],
    }));
    const descriptionHtml = `<p>Number ${number} in the range.</p>`;
    addProduct(shop, { title: `Product ${number}`, descriptionHtml, variants }).publishedAt = shop.stamp();
  }
}

/** The root fields for products and stock. There is one location, and one publication. */
export function catalogFields(shop: ShopState): object {
  const productOf = (id: string): Product | undefined => shop.products.get(localId("Product", id));
  return {
    products(page: PageArguments) {
      const found = search([...shop.products.values()], page.query, {
        updated_at: (product, term) => isInRange(product.updatedAt, term),
      });
      return connection(found, page, (product) => productNode(shop, product));
    },
    product({ id }: { id: string }) {
      const product = productOf(id);
      return product ? productNode(shop, product) : null;
    },
    productVariant({ id }: { id: string }) {
      const found = shop.variants.get(localId("ProductVariant", id));
      return found ? variantNode(found.variant) : null;
    },
    productsCount: ({ limit }: { limit: number | null }) => ({
      count: Math.min(shop.products.size, limit ?? Infinity),
    }),
    location: LOCATION,
    publications: (page: PageArguments) => connection([{ id: 1 }], page, () => ({ id: ONLINE_STORE })),

    productSet({ input }: { input: ProductInput }) {
      const choices = new Set(input.variants.map(({ optionValues }) => JSON.stringify(optionValues)));
      if (choices.size < input.variants.length) return refusal("A variant with these options already exists.");
      const product = addProduct(shop, input);
      shop.touchProduct(product, "PRODUCTS_CREATE");
      return { product: productNode(shop, product), userErrors: [] };
    },
    publishablePublish({ id }: { id: string }) {
      const product = productOf(id);
      if (!product) return refusal("Resource does not exist");
      product.publishedAt = shop.stamp();
      shop.touchProduct(product);
      return { userErrors: [] };
    },
    productVariantsBulkUpdate({ productId, variants }: { productId: string; variants: VariantInput[] }) {
      const product = productOf(productId);
      if (!product) return refusal("Product does not exist");
      for (const { id, price, inventoryItem } of variants) {
        const variant = product.variants.find((each) => each.id === localId("ProductVariant", id));
        if (!variant) return refusal("Product variant does not exist");
        variant.price = price ?? variant.price;
        if (inventoryItem?.tracked) variant.stock ??= 0;
      }
      shop.touchProduct(product);
      return { userErrors: [] };
    },
    inventorySetQuantities({ input }: { input: { quantities: { inventoryItemId: string; quantity: number }[] } }) {
      for (const { inventoryItemId, quantity } of input.quantities) {
        const variant = shop.variants.get(localId("InventoryItem", inventoryItemId))?.variant;
        if (!variant) return refusal("The inventory item could not be found.");
        shop.adjustStock(variant.id, quantity - (variant.stock ?? 0));
      }
      return { userErrors: [] };
    },
    productDelete({ input }: { input: { id: string } }) {
      const product = productOf(input.id);
      if (!product) return refusal("Product does not exist");
      shop.products.delete(product.id);
      for (const { id } of product.variants) shop.variants.delete(id);
      shop.announce("PRODUCTS_DELETE", { id: product.id });
      return { userErrors: [] };
    },
  };
}
