import { isDeepStrictEqual } from "node:util";
import type { ProductInput, VariantInput } from "@/lib/core/vocabulary/catalog";
import type { Ctx } from "@/lib/platform/context";
import type { StoredProduct, StoredVariant } from "./stored-product";

export type ProductDraft = ProductInput &
  Partial<Pick<StoredProduct, "productId" | "handle" | "sellerId" | "sample" | "mirrored" | "url">>;

export type ChangeRules = {
  /** Otherwise only new variants take the draft's stock. */
  overwriteStock: boolean;
  /** Whether the draft lists every variant, so that any other is retired. */
  complete: boolean;
  /** The draft's ids are a store's: a variant is recognised by nothing else, and a new one keeps its id. */
  ownIds?: boolean;
};

export type VariantChange = { before: StoredVariant | null; after: StoredVariant };

/** `variants` holds only those that differ. */
export type ProductChange = {
  before: StoredProduct | null;
  after: StoredProduct;
  productDiffers: boolean;
  variants: VariantChange[];
};

export function optionKey(options: readonly string[] = []): string {
  return options.join("\n").toLowerCase();
}

type Identity = Pick<VariantInput, "variantId" | "sku" | "options">;

/** The surest evidence first. An empty key matches nothing. */
const IDENTITIES: ((variant: Identity) => string | undefined)[] = [
  ({ variantId }) => variantId,
  ({ sku, options }) => `${sku ?? ""}\n${optionKey(options)}`,
  ({ options }) => options && `=${optionKey(options)}`,
  ({ sku }) => sku,
  ({ options }) => `=${optionKey(options)}`,
];

function pairVariants(
  drafts: VariantInput[],
  stored: StoredVariant[],
  { ownIds }: ChangeRules,
): Map<VariantInput, StoredVariant> {
  const pairs = new Map<VariantInput, StoredVariant>();
  const free = new Set(stored);
  for (const keyOf of ownIds ? IDENTITIES.slice(0, 1) : IDENTITIES) {
    if (free.size === 0) break;
    const byKey = new Map([...free].map((variant) => [keyOf(variant), variant]));
    for (const draft of drafts) {
      const key = pairs.has(draft) ? undefined : keyOf(draft);
      const match = key ? byKey.get(key) : undefined;
      if (match && free.delete(match)) pairs.set(draft, match);
    }
  }
  return pairs;
}

function overlay<T extends object>(base: T, fields: Partial<T>): T {
  return { ...base, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) };
}

function planVariants(ctx: Ctx, drafts: VariantInput[], stored: StoredVariant[], rules: ChangeRules): VariantChange[] {
  const pairs = pairVariants(drafts, stored, rules);
  const listed = drafts.map((draft, index): VariantChange => {
    const before = pairs.get(draft) ?? null;
    const { sku, options, priceMinor, taxable, requiresShipping } = draft;
    const base = before ?? {
      variantId: (rules.ownIds && draft.variantId) || ctx.newId("var"),
      position: stored.length + index,
      sku: "",
      options: [],
      priceMinor,
      compareAtMinor: null,
      stock: null,
      taxable: true,
      requiresShipping: true,
      retired: false,
    };
    // A file may raise a price and not mention the old "was" price, which would then be no reduction.
    const outgrown = (base.compareAtMinor ?? 0) <= priceMinor && priceMinor !== base.priceMinor;
    const compareAtMinor = draft.compareAtMinor === undefined && outgrown ? null : draft.compareAtMinor;
    const stock = !before || rules.overwriteStock ? draft.stock : undefined;
    const position = rules.complete ? index : undefined;
    return {
      before,
      after: overlay(base, {
        sku,
        options,
        priceMinor,
        compareAtMinor,
        stock,
        taxable,
        requiresShipping,
        position,
        retired: false,
      }),
    };
  });
  const paired = new Set(pairs.values());
  const unlisted = stored.filter((variant) => !paired.has(variant));
  return [
    ...listed,
    ...unlisted.map((before) => ({ before, after: { ...before, retired: before.retired || rules.complete } })),
  ];
}

function blankProduct(productId: string): StoredProduct {
  return {
    productId,
    handle: productId,
    title: "",
    description: "",
    category: null,
    brand: null,
    tags: [],
    imageUrl: null,
    url: null,
    optionNames: [],
    published: true,
    mirrored: false,
    sellerId: null,
    sample: false,
    giftCard: false,
    finalSale: false,
    variants: [],
  };
}

/** What saving `draft` over `before` would change. It writes nothing. */
export function planChange(
  ctx: Ctx,
  draft: ProductDraft,
  before: StoredProduct | null,
  rules: ChangeRules,
): ProductChange {
  const { variants: drafts, ...fields } = draft;
  const product = overlay(before ?? blankProduct(draft.productId ?? ctx.newId("prod")), fields);
  product.category ||= null;
  product.brand ||= null;
  const variants = planVariants(ctx, drafts, product.variants, rules);
  return {
    before,
    after: { ...product, variants: variants.map(({ after }) => after) },
    productDiffers: !isDeepStrictEqual(before, product),
    variants: variants.filter((change) => !isDeepStrictEqual(change.before, change.after)),
  };
}

export function changesAnything(change: ProductChange): boolean {
  return change.productDiffers || change.variants.length > 0;
}
