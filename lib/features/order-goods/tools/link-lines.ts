import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import type { Ctx } from "@/lib/platform/context";
import { encode, similarity } from "@/lib/platform/models/encoder";
import { NameIndex } from "@/lib/understanding/link/name-index";
import { type Link, linkTo, type Name, nameOf } from "@/lib/understanding/link/products";
import { readNames } from "@/lib/understanding/link/shop-terms";
import { stemsIn } from "@/lib/understanding/link/words";

type Line = { lineId: string; variantId: string | null; sku: string; title: string };

/** Costs this close are a tie. */
const TIE = 0.11;
/** Cosines, for a name that shares no word with any line. One that the shop uses for other goods must be nearer. */
const MEANING = { near: 0.36, nearForAShopWord: 0.5, ahead: 0.07 };

/** The lines as a small catalogue of their own, so that one outlives its product and a slip is mended towards them alone. */
async function indexOf(ctx: Ctx, lines: Line[]): Promise<{ index: NameIndex; described: Map<string, Set<string>> }> {
  const variants = await readVariants(
    ctx,
    lines.flatMap(({ variantId }) => variantId ?? []),
  );
  const products = await readProducts(ctx, [...new Set(variants.map(({ productId }) => productId))]);
  const [index, described] = [new NameIndex(), new Map<string, Set<string>>()];
  for (const { lineId, variantId, sku, title } of lines) {
    const variant = variants.find((each) => each.variantId === variantId);
    const product = products.find(({ productId }) => productId === variant?.productId);
    const options = product ? (variant?.options ?? []) : [];
    index.addProduct({
      title,
      category: null,
      brand: null,
      tags: [],
      ...product,
      productId: lineId,
      variants: [{ sku, options }],
    });
    described.set(lineId, new Set(stemsIn(product?.description ?? "")));
  }
  return { index, described };
}

function best(links: Link[]): string[] {
  const least = Math.min(...links.map(({ cost }) => cost));
  const cheapest = links.filter(({ cost }) => cost <= least + TIE);
  const fit = Math.max(...cheapest.map(({ kindFit }) => kindFit));
  return cheapest.filter(({ kindFit }) => kindFit === fit).map(({ entry }) => entry.productId);
}

/** "The lamp" for a lantern. Lines of one product are alike in meaning, and all are given. */
async function byMeaning(ctx: Ctx, { text, head }: Name, index: NameIndex, isShopWord: boolean): Promise<string[]> {
  const entries = [...index.byId.values()];
  const texts = [text, head?.key ?? text, ...entries.flatMap(({ title, kind }) => [title, kind ?? title])];
  const [whole, noun, ...vectors] = (await encode(ctx, texts)) ?? [];
  const near = (one?: Float32Array, other?: Float32Array): number => (one && other ? similarity(one, other) : 0);
  const [first, ...others] = entries
    .map(({ productId, title }, at) => {
      const [ofTitle, ofKind] = [near(whole, vectors[2 * at]), near(noun, vectors[2 * at + 1])];
      return { productId, title, score: isShopWord ? ofKind : Math.max(ofTitle, (ofTitle + ofKind) / 2) };
    })
    .sort((one, other) => other.score - one.score);
  if (!first || first.score < (isShopWord ? MEANING.nearForAShopWord : MEANING.near)) return [];
  return [first, ...others.filter(({ score }) => score > first.score - MEANING.ahead)].map(
    ({ productId }) => productId,
  );
}

/** For each name, the lines that fit it best: none, one, or several between which it does not choose. Only `loose` names may fit by meaning. */
export async function linkLines(
  ctx: Ctx,
  lines: Line[],
  names: { words: string; loose: boolean }[],
): Promise<string[][]> {
  if (names.length === 0) return [];
  const [{ index, described }, shop] = await Promise.all([indexOf(ctx, lines), readNames(ctx)]);
  return Promise.all(
    names.map(async ({ words, loose }) => {
      const sku = index.bySku.get(words.toLowerCase());
      if (sku) return [sku.entry.productId];
      const name = nameOf(words, index);
      const { head } = name;
      const isShopWord = head !== undefined && shop.kinds.has(head.stem);
      const links = [...index.byId.values()].map((entry) => linkTo(entry, name));
      const fitting = links.filter(({ hits, kindFit, unexplained, options, cost }) =>
        head && unexplained.includes(head)
          ? hits > 1 && !isShopWord
          : hits > 0 || kindFit > 0 || (head ? loose && cost < 1 : options.length > 0 && cost === 0),
      );
      if (fitting.length > 0 || !head) return best(fitting);
      // A raincoat is a coat.
      const compounds = links.filter(({ entry }) => head.stem.length > 3 && entry.kind?.endsWith(head.stem));
      if (compounds.length > 0 || !loose) return best(compounds);
      const meant = await byMeaning(ctx, name, index, isShopWord);
      const describing = lines.filter(({ lineId }) => !isShopWord && described.get(lineId)?.has(head.stem));
      return meant.length > 0 ? meant : describing.map(({ lineId }) => lineId);
    }),
  );
}
