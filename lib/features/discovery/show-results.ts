import { inEnglish } from "@/lib/core/languages/speech";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Constraint } from "@/lib/core/vocabulary/constraints";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { GoalChange } from "@/lib/core/vocabulary/goals";
import { clear, type Patch, set } from "@/lib/core/vocabulary/patches";
import type { Found } from "@/lib/core/vocabulary/shopping";
import type { Fact } from "@/lib/engine/fact";
import { type CallTool, type Step, shownNow } from "@/lib/engine/flow";
import { orAnArticle } from "@/lib/features/shop-questions";
import { active, end, isStory, isThing, searchOf } from "./constraints";
import { NOT_WORTH_OFFERING, shopping } from "./goal";
import { constraintLabel, inTheWay, notSold, results } from "./replies/search";

export const PAGE = 6;
/** Each one tried costs a search. */
const RELAXATIONS_TRIED = 4;
const SEARCH_AGAIN: Command = { type: "search_products", constraints: [] };

export type Listing = { constraints: Constraint[] } & Pick<ProductSearch, "sort" | "offset">;

export function runSearch(call: CallTool, { constraints, sort, offset }: Listing): Promise<Fact<Found>> {
  return call("search_products", searchOf(constraints, { sort, offset, limit: PAGE }));
}

/** Makes a list the one that "the second one" points into. */
export function remember(
  found: Fact<Found>,
  { constraints, sort, offset }: Listing,
  scene: Scene,
): { patches: Patch[]; goals: GoalChange[] } {
  const productIds = found.value.items.map(({ productId }) => productId);
  const [only] = productIds.length === 1 ? productIds : [];
  return {
    patches: [
      set("constraints", constraints),
      set("search", { run: found.run, productIds, sort, offset, more: found.value.more, ...shownNow(scene) }),
      only ? set("selected", { productId: only, options: [], ...shownNow(scene) }) : clear("selected"),
      clear("cartLine"),
    ],
    goals: [shopping({ step: "results", resume: SEARCH_AGAIN, run: found.run, references: productIds })],
  };
}

/** The fewest criteria whose loss gives a result: the latest alone first, and at last all but the thing itself. */
async function findRelaxation(
  call: CallTool,
  constraints: Constraint[],
): Promise<{ blocking: Constraint[]; without: Fact<Found> } | null> {
  const criteria = active(constraints)
    .filter((each) => !isThing(each) && !isStory(each))
    .reverse();
  const singly = criteria.slice(0, RELAXATIONS_TRIED).map((each) => [each]);
  for (const blocking of criteria.length > 1 ? [...singly, criteria] : singly) {
    const facets = blocking.map(({ facet }) => facet);
    const sort = facets.includes("max_price") ? "price_low" : facets.includes("min_price") ? "price_high" : "relevance";
    const without = await runSearch(call, {
      constraints: constraints.filter((each) => !blocking.includes(each)),
      sort,
      offset: 0,
    });
    if (without.value.items.length > 0) return { blocking, without };
  }
  return null;
}

async function nothingFound(
  found: Fact<Found>,
  constraints: Constraint[],
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const relaxation = await findRelaxation(call, constraints);
  const unseen = [clear("search"), clear("selected")];
  if (!relaxation) {
    const blocker = { code: "not_sold", detail: "Nothing in the catalogue matches", run: found.run };
    const thing = active(constraints).find(isThing);
    const step: Step = {
      say: [notSold({ found }, thing && !thing.name ? String(thing.value) : undefined)],
      // What the shop does not sell must not narrow the next search.
      patches: [
        set(
          "constraints",
          end(constraints, ({ facet }) => facet === "topic", "withdrawn", scene.position),
        ),
        ...unseen,
      ],
      goals: [
        shopping({ step: "no_results", resume: { type: "browse" }, run: found.run }, undefined, [blocker]),
        NOT_WORTH_OFFERING,
      ],
      failure: "no_results",
    };
    return thing ? orAnArticle(step, String(thing.value), call) : step;
  }
  const { blocking, without } = relaxation;
  const [only] = blocking.length === 1 ? blocking : [];
  const relax: Command = { type: "remove_constraint", facet: only?.facet, value: only && String(only.value) };
  const blockers = blocking.map((criterion) => ({
    code: criterion.facet,
    detail: inEnglish(() => constraintLabel(criterion, found.value.currency)),
    run: found.run,
  }));
  return {
    say: [inTheWay({ without }, { criteria: active(constraints), blocking, relax })],
    patches: [set("constraints", constraints), ...unseen, set("question", { topic: "relax", yes: relax })],
    goals: [shopping({ step: "no_results", resume: SEARCH_AGAIN, run: found.run }, undefined, blockers)],
    failure: "over_constrained",
  };
}

/** `found` spares running a search again that the caller has already made for this listing. */
export async function showResults(listing: Listing, scene: Scene, call: CallTool, found?: Fact<Found>): Promise<Step> {
  const result = found ?? (await runSearch(call, listing));
  if (result.value.items.length === 0) return nothingFound(result, listing.constraints, scene, call);
  return {
    say: [results({ found: result }, { ...listing, criteria: active(listing.constraints) })],
    ...remember(result, listing, scene),
  };
}
