import { formatMoney } from "@/lib/core/money";
import { listOf } from "@/lib/core/text";
import type { ProductCard, ProductSearch } from "@/lib/core/vocabulary/catalog";
import { BROWSE, choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { ConstraintValue } from "@/lib/core/vocabulary/constraints";
import type { Found } from "@/lib/core/vocabulary/shopping";
import type { Choice, Surface } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { isStory } from "@/lib/features/discovery/constraints";
import { t } from "@/lib/features/discovery/messages";

/** A constraint in the buyer's words. */
export function constraintLabel({ facet, name, value }: ConstraintValue, currency: string): string {
  if (facet === "max_price") return t("constraint.maxPrice", { price: formatMoney(Number(value), currency) });
  if (facet === "min_price") return t("constraint.minPrice", { price: formatMoney(Number(value), currency) });
  if (facet === "in_stock") return t("constraint.inStock");
  if (facet === "on_sale") return t("constraint.onSale");
  if (name === "like") return t("constraint.like", { value });
  if (facet === "exclusion") return t("constraint.exclusion", { value });
  return facet === "option" && name === "size" ? t("constraint.size", { value }) : String(value);
}

function chipsOf(criteria: readonly ConstraintValue[], currency: string): Surface[] {
  const options = criteria
    .filter((criterion) => !isStory(criterion))
    .map((criterion) =>
      choice(constraintLabel(criterion, currency), {
        type: "remove_constraint",
        facet: criterion.facet,
        value: String(criterion.value),
      }),
    );
  return options.length > 0 ? [{ kind: "constraints", options }] : [];
}

export function cardsOf(cards: readonly ProductCard[], add?: (productId: string) => Command): Surface {
  const items = cards.map(
    ({ productId, title, priceMinor, currency, compareAtMinor, priceVaries, imageUrl, url, inStock }) => ({
      ...{ productId, title, priceMinor, currency, compareAtMinor, priceVaries, imageUrl, url, inStock },
      view: choice(t("card.about", { title }), { type: "view_product", product: { productId } }),
      add: inStock
        ? choice(t("card.add", { title }), add?.(productId) ?? { type: "add_to_cart", product: { productId } })
        : undefined,
    }),
  );
  return { kind: "products", items };
}

type Criteria = { criteria: ConstraintValue[] };

function opening(
  { items, more, match }: Found,
  { sort, offset, criteria }: Criteria & Pick<ProductSearch, "sort" | "offset">,
): string {
  const count = items.length;
  if (offset > 0) return t("search.results.nextPage", { more });
  if (match === "close") return t("search.results.closest", { count });
  if (items.every(({ inStock }) => !inStock)) return t("search.results.soldOut");
  if (criteria.some(({ name }) => name === "need")) return t("search.results.mightSuit", { count });
  if (count === 1) return t("search.results.one");
  return t(more ? "search.results.firstPage" : "search.results", { count, sort });
}

function offerToWatch(items: ProductCard[]): Surface[] {
  const [only] = items.length === 1 ? items : [];
  return only && !only.inStock ? [buttons(watchChoice(only.productId))] : [];
}

export const results = template(
  "search.results",
  2,
  ({ found }: { found: Found }, search: Criteria & Pick<ProductSearch, "sort" | "offset">) => ({
    text: opening(found, search),
    surfaces: [
      ...chipsOf(search.criteria, found.currency),
      cardsOf(found.items),
      ...offerToWatch(found.items),
      ...(found.more ? [buttons(choice(t("button.showMore"), { type: "show_more" }))] : []),
    ],
  }),
);

export const inTheWay = template(
  "search.in_the_way",
  1,
  (
    { without }: { without: Found },
    { criteria, blocking, relax }: Criteria & { blocking: ConstraintValue[]; relax: Command },
  ) => {
    const { currency, items, more } = without;
    const named = listOf(
      blocking.map((criterion) => t("constraint.quoted", { label: constraintLabel(criterion, currency) })),
    );
    const nearest = items[0];
    const byPrice = blocking.some(({ facet }) => facet === "max_price" || facet === "min_price");
    return {
      text:
        byPrice && nearest
          ? t("search.in_the_way.price", {
              named,
              title: nearest.title,
              price: formatMoney(nearest.priceMinor, currency),
            })
          : t("search.in_the_way", { named, more, count: items.length }),
      surfaces: [...chipsOf(criteria, currency), buttons(choice(t("button.yesShowMe"), relax), BROWSE)],
    };
  },
);

export const notSold = template("search.not_sold", 2, (_: { found: Found }, thing: string | undefined) => ({
  text: thing ? t("search.not_sold", { thing }) : t("search.not_sold.unnamed"),
  surfaces: [buttons(BROWSE, TALK_TO_A_PERSON)],
}));

export const categories = template(
  "search.categories",
  1,
  ({ listed }: { listed: { names: string[]; more: boolean } }, by: "category" | "brand") => ({
    text: t("search.categories", { by, more: listed.more }),
    surfaces: [buttons(...listed.names.map((name) => choice(name, searchBy(by, name))))],
  }),
);

export function searchBy(by: "category" | "brand", value: string): Command {
  return {
    type: "search_products",
    constraints: [by === "brand" ? { facet: "brand", value } : { facet: "topic", name: "category", value }],
  };
}

export const thatIsAll = template("search.that_is_all", 1, ({ found }: { found: Found }, { criteria }: Criteria) => ({
  text: t("search.that_is_all"),
  surfaces: [...chipsOf(criteria, found.currency), buttons(BROWSE)],
}));

export const noneBeyond = template("search.none_beyond", 1, (_: { found: Found }, change: "cheaper" | "dearer") => ({
  text: t("search.none_beyond", { change }),
}));

export const sayItInFull = phrase("search.say_it_in_full", 1, () => ({
  text: t("search.say_it_in_full"),
  surfaces: [buttons(BROWSE)],
}));

export function watchChoice(productId: string, options: string[] = []): Choice {
  return choice(t("button.watchStock"), { type: "watch_stock", product: { productId }, options: options.slice(0, 6) });
}
