import { truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { set } from "@/lib/core/vocabulary/patches";
import type { Found } from "@/lib/core/vocabulary/shopping";
import type { Fact } from "@/lib/engine/fact";
import { type CallTool, isFresh, joinSteps, type Step } from "@/lib/engine/flow";
import type { ProductReference } from "./commands";
import { end, withConstraints } from "./constraints";
import { isPointing } from "./read-item";
import { notThatMany, shownTooLongAgo, whichOfThese, whichProduct } from "./replies/product";
import { type Listing, remember, runSearch, showResults } from "./show-results";

export type Pointing = {
  product: ProductReference;
  options?: string[];
  /** The command to run once the buyer has said which product they mean. */
  again(productId: string, options: string[]): Command;
  /** It will be put in the cart, so a match that is in doubt is offered first. */
  toBuy?: boolean;
  /** A product of the kind that is meant: the one being replaced, or compared with. */
  like?: string;
  /** Products that the same request has named already. */
  besides?: string[];
};

/** `options` are those that were among the words for it, and then those given apart. */
export type Named = { productId: string; options: string[] };

type Candidate = Named & { title: string };

/** What is in front of the buyer. Pointing words hold only while it is fresh. */
export function inView(scene: Pick<Scene, "state" | "session" | "now">): {
  shown: string[];
  inHand?: string;
  seen: string[];
} {
  const { search, selected } = scene.state;
  const shown = search && isFresh(search, scene) ? search.productIds : [];
  const { productId: inHand, earlier } =
    selected && isFresh(selected, scene) ? selected : { productId: undefined, earlier: undefined };
  const isListed = shown.length > 1 && shown.includes(inHand ?? shown[0] ?? "");
  return { shown, inHand, seen: [...new Set([...shown, ...(isListed ? [] : [earlier ?? []]), inHand ?? []].flat())] };
}

function askWhich(among: readonly Candidate[], { again, options = [] }: Pointing): Step {
  const offered = among.map(({ productId, title, options }) => ({
    label: truncate(title, 200),
    command: again(productId, options),
  }));
  const [only] = offered.length === 1 ? offered : [];
  // With no product named, a colour or a size narrows the choice and the rest of the request stands.
  const fill = { command: again("", among[0]?.options ?? options), field: "options", expects: "options" } as const;
  return {
    say: [whichProduct(offered.map(({ label, command }) => choice(label, command)))],
    patches:
      offered.length > 0
        ? [set("question", { topic: "which_product", options: offered, fill, yes: only?.command })]
        : [],
    failure: offered.length > 0 ? "ambiguous_reference" : "unknown_reference",
    outcome: "waiting",
  };
}

function listingOf(words: string, { product: { pick } }: Pointing, { state, position }: Scene): Listing {
  const earlier = end(state.constraints, () => true, "superseded", position);
  const sort = pick === "cheapest" ? "price_low" : pick === "dearest" ? "price_high" : "relevance";
  return { constraints: withConstraints(earlier, [{ facet: "topic", value: words }], position), sort, offset: 0 };
}

/** Asks which, and shows them so that "the second one" is an answer. */
function offer(found: Fact<Found>, among: Candidate[], listing: Listing, pointing: Pointing, scene: Scene): Step {
  const optionsOf = (id: string): string[] => among.find(({ productId }) => productId === id)?.options ?? [];
  const add = pointing.toBuy ? (id: string): Command => pointing.again(id, optionsOf(id)) : undefined;
  return joinSteps(
    { ...remember(found, listing, scene), say: [whichOfThese({ found }, add)] },
    askWhich(among, pointing),
  );
}

/** Words that share nothing with any title are searched for by meaning. What that finds is never bought unasked. */
async function lookUp(words: string, pointing: Pointing, scene: Scene, call: CallTool): Promise<Named[] | Step> {
  const { options = [], toBuy, product } = pointing;
  const listing = listingOf(words, pointing, scene);
  const found = await runSearch(call, listing);
  const { items, match } = found.value;
  if (!items[0]) return { ...(await showResults(listing, scene, call, found)), outcome: "waiting" };
  const isPicked = (product.pick === "cheapest" || product.pick === "dearest") && match !== "close";
  if (isPicked || (items.length === 1 && !toBuy)) return [{ productId: items[0].productId, options }];
  return offer(
    found,
    items.map(({ productId, title }) => ({ productId, title, options })),
    listing,
    pointing,
    scene,
  );
}

async function byPrice(among: Candidate[], pick: "cheapest" | "dearest", call: CallTool): Promise<Candidate[]> {
  const all = (await call("read_products", { productIds: among.map(({ productId }) => productId) })).value;
  const priced = all.some(({ inStock }) => inStock) ? all.filter(({ inStock }) => inStock) : all;
  const price = Math[pick === "cheapest" ? "min" : "max"](...priced.map(({ priceMinor }) => priceMinor));
  return among.filter(({ productId }) =>
    priced.some((each) => each.productId === productId && each.priceMinor === price),
  );
}

/** Cards are numbered, so a number that fits the words is taken as it stands. Otherwise "the second mug" counts the mugs. */
function byPlace(index: number, shown: string[], fitting: Candidate[] | null, options: string[]): Named[] | Step {
  const nth = (ids: string[]): string | undefined => (index === 0 ? undefined : ids.at(index > 0 ? index - 1 : index));
  const named = shown.filter((id) => fitting?.some(({ productId }) => productId === id) ?? true);
  const productId = named.includes(nth(shown) ?? "") ? nth(shown) : nth(named);
  if (!productId) return { say: [notThatMany(named.length)], failure: "unknown_reference", outcome: "waiting" };
  return [fitting?.find((each) => each.productId === productId) ?? { productId, options }];
}

/** The product that is meant, or for "both" all of them. Where that is not clear, the step that asks. */
export async function resolveProducts(pointing: Pointing, scene: Scene, call: CallTool): Promise<Named[] | Step> {
  const { product, options = [], like, toBuy, besides = [] } = pointing;
  const { productId, index, pick, priceMinor, not, words = "" } = product;
  if (productId) return [{ productId, options }];
  const { inHand, seen, ...view } = inView(scene);
  // A product on show by itself is the first and the last.
  const shown = view.shown.length > 0 || index === undefined ? view.shown : [inHand ?? []].flat();
  if ((!words || product.shown) && !like && (index === undefined ? seen : shown).length === 0) {
    const { search, selected } = scene.state;
    const isStale = search !== null || (selected !== null && !inHand);
    return isStale
      ? { say: [shownTooLongAgo()], failure: "stale_reference", outcome: "waiting" }
      : askWhich([], pointing);
  }
  if (!words && index !== undefined) return byPlace(index, shown, null, options);
  // "It" in a colour that it lacks is still "it".
  if (!words && !pick && !priceMinor && inHand) return [{ productId: inHand, options }];

  const several = isPointing(product);
  const held = like ?? inHand;
  const near = pick === "other" ? seen.filter((id) => id !== held) : like ? [...new Set([...seen, like])] : seen;
  const others = near.filter((id) => !besides.includes(id));
  const linked = (
    await call("link_product", {
      words,
      not,
      options,
      seen: others,
      inHand: besides.includes(held ?? "") ? undefined : held,
      like,
      several,
    })
  ).value;
  let fitting = linked.matches.map((each) => ({ ...each, options: [...each.options, ...options].slice(-6) }));
  if (fitting.some((each) => !besides.includes(each.productId)))
    fitting = fitting.filter((each) => !besides.includes(each.productId));
  if (words && (fitting.length === 0 || linked.more)) return lookUp(words, pointing, scene, call);
  const isSeen = fitting.every((each) => seen.includes(each.productId));
  if (index !== undefined && fitting.some((each) => shown.includes(each.productId)))
    return byPlace(index, shown, fitting, options);
  if (pick === "other") fitting = fitting.filter((each) => each.productId !== held);
  if (pick === "cheapest" || pick === "dearest") {
    // With one product in question, it is the cheaper of its variants that is meant.
    if (fitting.length === 1) fitting = fitting.map((each) => ({ ...each, options: [...each.options, pick] }));
    else fitting = await byPrice(fitting, pick, call);
  }
  if (priceMinor) {
    const all = (await call("read_products", { productIds: fitting.map((each) => each.productId) })).value;
    const priced = fitting.filter((each) =>
      all.some((one) => one.productId === each.productId && one.priceMinor === priceMinor),
    );
    if (priced.length === 0) return askWhich(fitting, pointing);
    fitting = priced;
  }
  const wanted = pick === "both" ? 2 : pick === "all" && (isSeen || !toBuy) ? fitting.length : 1;
  if (fitting.length > 0 && fitting.length === wanted && (linked.sure || !toBuy)) return fitting;
  if (isSeen || !words) return askWhich(fitting, pointing);

  const found = await call("list_products", { productIds: fitting.map((each) => each.productId) });
  return offer(found, fitting, listingOf(words, pointing, scene), pointing, scene);
}

/** For a command about one product. Where several are meant, it is run again for each. */
export async function resolveProduct(
  pointing: Pointing,
  scene: Scene,
  call: CallTool,
): Promise<Named | { step: Step }> {
  const found = await resolveProducts(pointing, scene, call);
  if (!Array.isArray(found)) return { step: found };
  const [only] = found.length === 1 ? found : [];
  return only ?? { step: { next: found.map(({ productId, options }) => pointing.again(productId, options)) } };
}
