import { formatMoney } from "@/lib/core/money";
import { choice } from "@/lib/core/vocabulary/choices";
import type { ConstraintValue } from "@/lib/core/vocabulary/constraints";
import type { Surface } from "@/lib/core/vocabulary/surfaces";

/** A constraint in the buyer's words. */
export function wishLabel({ facet, name, value }: ConstraintValue, currency: string): string {
  if (facet === "max_price") return `up to ${formatMoney(Number(value), currency)}`;
  if (facet === "min_price") return `from ${formatMoney(Number(value), currency)}`;
  if (facet === "exclusion") return `no ${value}`;
  return facet === "option" && name === "size" ? `size ${value}` : String(value);
}

export function chipsOf(wishes: readonly ConstraintValue[], currency: string): Surface[] {
  const options = wishes.map((wish) =>
    choice(wishLabel(wish, currency), { type: "remove_constraint", facet: wish.facet, value: String(wish.value) }),
  );
  return options.length > 0 ? [{ kind: "constraints", options }] : [];
}
