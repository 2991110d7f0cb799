import { findPageProduct } from "@/lib/commerce/catalog/queries/page-product";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { HostPage, ProductPage } from "@/lib/core/vocabulary/host-page";
import { type Patch, set } from "@/lib/core/vocabulary/patches";
import type { Question, State } from "@/lib/core/vocabulary/state";
import { hashOf } from "@/lib/journal/content-hash";
import type { Ctx } from "@/lib/platform/context";
import type { Assistant } from "./feature";
import { isFresh, shownNow } from "./flow";

type Moment = Pick<Scene, "page" | "session" | "now">;

/** Nothing where the page names no published product, and the message is then read as if it had no page. */
export async function readProductPage(ctx: Ctx, { product, visit }: HostPage): Promise<ProductPage | undefined> {
  const found = await findPageProduct(ctx, product);
  return found ? { ...found, visit: hashOf({ productId: found.productId, visit }) } : undefined;
}

function isAboutAProduct({ yes, followUp, fill, options = [] }: Question, { has }: Assistant): boolean {
  return [yes, followUp, fill?.command, ...options.map(({ command }) => command)].some(
    (command) => command && (has("looks", command) || has("edits_cart", command)),
  );
}

/**
 * The state with the page's product in hand, as if the chat had just shown it. That holds for the first words of a
 * visit, and whenever nothing else is in view. The latest list stays, so "the second one" keeps its meaning.
 */
export function asOnPage(state: State, { page, ...at }: Moment, assistant: Assistant): State {
  if (!page) return state;
  const { search, selected, cartLine, question } = state;
  const { productId, visit } = page;
  const isInView = [search, selected, cartLine].some((shown) => shown && isFresh(shown, at));
  if (state.pageVisit === visit && isInView) return state;
  const inHand = selected && isFresh(selected, at) ? selected.productId : undefined;
  if (inHand === productId) return { ...state, pageVisit: visit };
  return {
    ...state,
    pageVisit: visit,
    selected: { productId, options: [], earlier: inHand, ...shownNow(at) },
    cartLine: null,
    // "Blue" or "add it" must not answer what was asked about the product that they have left.
    question: question && isAboutAProduct(question, assistant) ? null : question,
  };
}

export function pagePatches(scene: Scene, assistant: Assistant): Patch[] {
  const state = asOnPage(scene.state, scene, assistant);
  const paths = ["pageVisit", "selected", "cartLine", "question"] as const;
  return paths.filter((path) => state[path] !== scene.state[path]).map((path) => set(path, state[path]));
}

/** A button says for itself what it is about. What it has shown is later than the page, so the visit counts as begun. */
export function patchesAfterTap({ page, state: before }: Scene, after: State): Patch[] {
  const hasShown = (["search", "selected", "cartLine"] as const).some(
    (path) => after[path] && after[path] !== before[path],
  );
  return page && hasShown && after.pageVisit !== page.visit ? [set("pageVisit", page.visit)] : [];
}
