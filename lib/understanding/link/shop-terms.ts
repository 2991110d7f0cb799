import { setImmediate } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { synonyms } from "@/drizzle/schema/understanding";
import { inCatalogLanguage } from "@/lib/commerce/catalog/language";
import { shopLabel } from "@/lib/core/messages/labels";
import { discountsSetting, shippingSetting } from "@/lib/core/settings/orders";
import type { Ctx } from "@/lib/platform/context";
import { cachedUntil } from "@/lib/platform/live/cached-until";
import { readSetting } from "@/lib/platform/settings/read";
import { underDraft } from "@/lib/platform/under-draft";
import type { ShopTerms } from "./marks";
import type { NameIndex, ProductName } from "./name-index";
import { ShopNames } from "./shop-names";

/** Each page is indexed without a pause, so it is small enough not to hold up other requests. */
const PAGE = 400;

async function load(ctx: Ctx): Promise<ShopNames> {
  const names = new ShopNames();
  for (let after = ""; ; await setImmediate()) {
    const page = await ctx.db.execute<ProductName>(sql`
      select id as "productId", title, category, brand, tags, option_names as "optionNames", (
        select coalesce(json_agg(json_build_object('sku', sku, 'options', options)), '[]') from variants
        where product_id = p.id and not retired
      ) as variants
      from products p where published and id > ${after} order by id limit ${PAGE}`);
    for (const product of page) names.addProduct(product);
    if (page.length < PAGE) break;
    after = page.at(-1)?.productId ?? "";
  }
  for (const { phrase, meaning } of await ctx.db.select().from(synonyms)) names.addSynonym(phrase, meaning);
  return names;
}

export const readNames = underDraft(
  "synonym",
  cachedUntil("catalog-words", (ctx) => inCatalogLanguage(ctx, () => load(ctx)), "names"),
  (names, { phrase, meaning }) => names.withSynonym(phrase, meaning),
);

/** A SKU that is a plain word or a small number counts only as that word or number. */
export function skusIn(text: string, { bySku }: NameIndex): string[] {
  const tokens = text.match(/[\p{L}\p{N}](?:[\p{L}\p{N}_./-]{1,62})[\p{L}\p{N}]/gu) ?? [];
  return tokens.filter((token) => bySku.has(token.toLowerCase()) && !/^(?:\p{L}+|\d{3})$/u.test(token));
}

/** What the words of `text` could name here. */
export async function readShopTerms(ctx: Ctx, text: string): Promise<ShopTerms> {
  const [names, { codes }, { methods }] = await Promise.all([
    readNames(ctx),
    readSetting(ctx, discountsSetting),
    readSetting(ctx, shippingSetting),
  ]);
  return {
    names,
    skus: skusIn(text, names),
    codes: codes.map(({ code }) => code),
    methods: [...new Set(methods.flatMap(({ name }) => [name, shopLabel(name)]))],
  };
}
