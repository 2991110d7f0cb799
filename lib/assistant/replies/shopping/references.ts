import { buttons, phrase, template } from "@/lib/assistant/replies/template";
import type { ProductCard } from "@/lib/core/vocabulary/catalog";
import { BROWSE, choice } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { cardsOf } from "./search";

export const whichProduct = phrase("reference.which_product", 1, (offered: Choice[]) => ({
  text:
    offered.length > 0
      ? "Which one do you mean?"
      : "Which product do you mean? Tell me its name, or have a look around.",
  surfaces: [buttons(...(offered.length > 0 ? offered : [BROWSE]))],
}));

export const whichOfThese = template(
  "reference.which_of_these",
  1,
  ({ found }: { found: { items: ProductCard[] } }, add: ((productId: string) => Command) | undefined) => ({
    text: found.items.length > 1 ? "We have a few. Which one do you mean?" : "Do you mean this one?",
    surfaces: [cardsOf(found.items, add)],
  }),
);

export const shownTooLongAgo = phrase("reference.stale", 1, () => ({
  text: "It's been a while since I showed you those, so I'd rather not guess which you mean.",
  surfaces: [buttons(choice("Show them again", { type: "search_products", constraints: [] }))],
}));

export const notThatMany = phrase("reference.not_that_many", 1, (count: number) => ({
  text: count === 1 ? "I only showed you one." : `I only showed you ${count}.`,
}));

export const nameTwo = phrase("reference.name_two", 1, () => ({
  text: "Which ones shall I compare? Name two, or say “the first two”.",
}));
