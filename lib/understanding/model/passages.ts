import { matchesOf } from "@/lib/commerce/articles/match";
import { readSources, type Source } from "@/lib/commerce/articles/sources";
import { stemsOf } from "@/lib/commerce/articles/stems";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { t } from "@/lib/core/messages/shop";
import { truncate } from "@/lib/core/text";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import type { Passage, PassageSource } from "@/lib/core/vocabulary/passages";
import type { Ctx } from "@/lib/platform/context";
import { encode } from "@/lib/platform/models/encoder";

const DESCRIPTION_CHARACTERS = 3000;
const FIELD_CHARACTERS = 300;
const SHOP_PASSAGES = 3;
/** Far below what an article needs to be given whole, since the model can tell that one is beside the point. */
const LEAST_MATCH = 0.2;

/** It has neither price nor stock, which only a template may state. */
function passageOfProduct({
  productId,
  title,
  description,
  brand,
  tags,
  optionNames,
  variants,
}: ProductRecord): Passage {
  const fields: [name: string, values: (string | null | undefined)[]][] = [
    ["Brand", [brand]],
    ["Tags", tags],
    ...optionNames.map((name, at): [string, (string | undefined)[]] => [
      name,
      variants.map(({ options }) => options[at]),
    ]),
  ];
  const lines = fields.flatMap(([name, values]) =>
    values.some(Boolean) ? truncate(`${name}: ${[...new Set(values)].join(", ")}`, FIELD_CHARACTERS) : [],
  );
  const quote = [truncate(description, DESCRIPTION_CHARACTERS), ...lines].filter(Boolean).join("\n");
  return { source: { kind: "product", id: productId }, title, quote };
}

async function passageOfShop(ctx: Ctx, { source, title, answer }: Source, question: string): Promise<Passage> {
  const quote = await answer(ctx, question);
  return source.kind === "article"
    ? { source: { kind: "article", id: source.id }, title: title ?? source.title, quote }
    : { source, title: t("topic", { topic: source.topic }), quote };
}

/** These products, then the articles and settings that are nearest to the question. */
export async function findPassages(ctx: Ctx, question: string, productIds: string[]): Promise<Passage[]> {
  const [products, sources, [stems = []], vectors] = await Promise.all([
    readProducts(ctx, productIds),
    readSources(ctx),
    stemsOf(ctx, [question]),
    encode(ctx, [question]),
  ]);
  const nearest = matchesOf({ stems, vector: vectors?.[0] }, sources, LEAST_MATCH).slice(0, SHOP_PASSAGES);
  const ofShop = await Promise.all(nearest.map(({ source }) => passageOfShop(ctx, source, question)));
  return [...products.map(passageOfProduct), ...ofShop];
}

/** As it now stands. Null if it is no longer published. */
export async function readPassage(ctx: Ctx, wanted: PassageSource, question: string): Promise<Passage | null> {
  if (wanted.kind === "product") return (await readProducts(ctx, [wanted.id])).map(passageOfProduct)[0] ?? null;
  const key = wanted.kind === "settings" ? wanted.topic : wanted.id;
  const found = (await readSources(ctx)).find(
    ({ source }) => (source.kind === "article" ? source.id : source.topic) === key,
  );
  return found ? passageOfShop(ctx, found, question) : null;
}
