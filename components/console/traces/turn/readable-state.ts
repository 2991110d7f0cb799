import type { TraceTurn } from "@/lib/core/contracts/traces";
import { countOf, inWords } from "@/lib/core/text";
import type { State } from "@/lib/core/vocabulary/state";

/** The titles of the products and variants that a turn's tools returned, by id. */
export function titlesIn(value: unknown, titles = new Map<unknown, string>()): Map<unknown, string> {
  if (typeof value !== "object" || value === null) return titles;
  const { id, productId, variantId, title } = value as Record<string, unknown>;
  if (typeof title === "string") titles.set(variantId ?? productId ?? id, title);
  for (const each of Object.values(value)) titlesIn(each, titles);
  return titles;
}

/**
 * The state as labelled lines, to be compared one by one. When a thing was shown, and the goals' ids, change on
 * most turns and explain none, so they are left to the State tab.
 */
export function readableState(recorded: TraceTurn["nextState"], titles: Map<unknown, string>): Record<string, unknown> {
  const {
    constraints,
    search,
    selected,
    cartLine,
    undo,
    checkout,
    order,
    question,
    unhelped,
    activeGoals: _,
    pageVisit: _visit,
    ...rest
  } = recorded as State;
  const constraintRows = constraints.map(({ facet, name, value, status, setAt }) => [
    `${inWords(name ?? facet)} “${value}” (#${setAt})`,
    inWords(status),
  ]);
  const offered = question?.options?.map(({ label }) => label).join(", ");
  return {
    ...Object.fromEntries(constraintRows),
    "Latest search":
      search &&
      `${countOf(search.productIds.length, "product")} by ${inWords(search.sort).toLowerCase()}, from run ${search.run}`,
    "Selected product":
      selected && [titles.get(selected.productId) ?? selected.productId, ...selected.options].join(", "),
    "Cart line in focus": cartLine && (titles.get(cartLine.variantId) ?? cartLine.variantId),
    "Cart changes that can be undone": undo?.length ?? 0,
    "Order in focus": order?.number,
    "Open question": question && inWords(question.topic) + (offered ? `: ${offered}` : ""),
    "Unhelpful turns in a row": unhelped,
    ...Object.fromEntries(Object.entries({ ...checkout, ...rest }).map(([name, value]) => [inWords(name), value])),
  };
}
