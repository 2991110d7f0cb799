import { ENGLISH, speech } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { formatMoney } from "@/lib/core/money";
import { inSentence, listOf, sentences } from "@/lib/core/text";
import type { ProductCard } from "@/lib/core/vocabulary/catalog";
import { BROWSE, choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Command } from "@/lib/core/vocabulary/command";
import type { OptionOutline, Outline, VariantChoice } from "@/lib/core/vocabulary/shopping";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/discovery/messages";
import type { Quoted } from "@/lib/features/discovery/tools/quote-description";
import { cardsOf, watchChoice } from "./search";

const FEW_LEFT = 5;

/** The lowest, where `priceVaries`. */
function priceOf({ priceMinor, currency }: Outline): string {
  return formatMoney(priceMinor, currency);
}

/** A catalogue's file often names these two in English, whatever its language. */
function optionName(name: string): string {
  if (speech().language.code === ENGLISH.code) return name;
  return /^colou?r$/i.test(name) ? t("option.colour") : /^size$/i.test(name) ? t("option.size") : name;
}

function optionLine({ name, values, soldOut }: OptionOutline): string {
  const marked = values.map((value) => (soldOut.includes(value) ? t("option.soldOut", { value }) : value));
  return t("option.values", { name: optionName(name), values: listOf(marked, "commas") });
}

function optionLines({ options }: Outline): string {
  return options.map(optionLine).join("\n");
}

export const aboutProduct = template(
  "product.about",
  1,
  ({ choice: { product, title }, quoted }: { choice: VariantChoice; quoted: Quoted }) => ({
    text: sentences(
      t("product.about", { title, price: priceOf(product), priceVaries: product.priceVaries }),
      quoted.quote,
    ),
    surfaces: [cardsOf([product])],
  }),
);

export const priceAnswer = template(
  "product.price",
  2,
  ({ choice: { product, title } }: { choice: VariantChoice }, quantity: number | undefined) => {
    const { priceMinor, priceVaries, compareAtMinor, currency } = product;
    const price = priceOf(product);
    const isCount =
      quantity !== undefined && Number.isInteger(quantity) && quantity > 1 && quantity <= LIMITS.lineQuantity;
    return {
      text: sentences(
        compareAtMinor && compareAtMinor > priceMinor
          ? t("product.price.reduced", { title, price, priceVaries, before: formatMoney(compareAtMinor, currency) })
          : t("product.price", { title, price, priceVaries }),
        isCount &&
          t("product.price.total", { quantity, price: formatMoney(priceMinor * quantity, currency), priceVaries }),
      ),
    };
  },
);

export const stockAnswer = template("product.stock", 2, ({ choice }: { choice: VariantChoice }) => {
  const left = choice.outcome === "chosen" && choice.stock !== null && choice.stock <= FEW_LEFT ? choice.stock : null;
  const { title, product } = choice;
  const { priceVaries } = product;
  const price = priceOf(product);
  const line =
    left === null
      ? t("product.stock", { title, price, priceVaries })
      : t("product.stock.fewLeft", { title, price, priceVaries, left });
  const open = product.options.filter(({ values }) => values.length > 1);
  return { text: [line, ...open.map(optionLine)].join("\n"), surfaces: [cardsOf([product])] };
});

export const optionsAnswer = template("product.options", 1, ({ choice: { product } }: { choice: VariantChoice }) => ({
  text:
    product.options.length > 0
      ? t("product.options", { title: product.title, options: optionLines(product) })
      : t("product.options.none", { title: product.title }),
}));

export const brandAnswer = template("product.brand", 1, ({ choice: { product } }: { choice: VariantChoice }) => ({
  text: t("product.brand", { title: product.title, brand: product.brand }),
}));

export const quotedAnswer = template(
  "product.quoted",
  1,
  ({ choice: { product }, quoted }: { choice: VariantChoice; quoted: Quoted }) => ({
    text: t("product.quoted", { title: product.title, quote: quoted.quote }),
  }),
);

export const recordIsSilent = template(
  "product.record_is_silent",
  2,
  ({ choice: { product }, quoted: { quote } }: { choice: VariantChoice; quoted: Quoted }) => ({
    text: quote
      ? t("product.record_is_silent.nearest", { title: product.title, quote })
      : t("product.record_is_silent", { title: product.title }),
    surfaces: [buttons(TALK_TO_A_PERSON)],
  }),
);

export const offerToAdd = phrase("product.offer_to_add", 1, (add: Choice) => ({ text: "", surfaces: [buttons(add)] }));

export const whichOption = template(
  "product.which_option",
  1,
  ({ choice }: { choice: Extract<VariantChoice, { outcome: "ask" }> }, offered: Choice[]) => ({
    text: t("product.which_option", { option: inSentence(optionName(choice.name)), title: choice.title }),
    surfaces: [buttons(...offered)],
  }),
);

export const notMade = template(
  "product.not_made",
  1,
  ({ choice: { product, criteria } }: { choice: Extract<VariantChoice, { outcome: "not_made" }> }) => ({
    text: t("product.not_made", {
      title: product.title,
      criteria: listOf(criteria),
      options: optionLines(product),
    }).trim(),
  }),
);

export const soldOut = template(
  "product.sold_out",
  2,
  ({ choice: { product, title, chosen } }: { choice: VariantChoice }) => ({
    text: t("product.sold_out", { title, options: product.inStock ? optionLines(product) : "" }).trim(),
    surfaces: [buttons(watchChoice(product.productId, chosen), ...(product.inStock ? [] : [BROWSE]))],
  }),
);

export const noLongerSold = template("product.no_longer_sold", 1, (_: { read: unknown }) => ({
  text: t("product.no_longer_sold"),
  surfaces: [buttons(BROWSE)],
}));

export const comparison = template("product.comparison", 1, ({ products }: { products: Outline[] }) => {
  const names = [...new Set(products.flatMap(({ options }) => options.map(({ name }) => name)))];
  const row = (label: string, cell: (product: Outline) => string | null | undefined): string[][] =>
    products.some(cell) ? [[label, ...products.map((product) => cell(product) ?? "–")]] : [];
  const rows = [
    ...row(t("label.price"), (product) =>
      t("comparison.price", { price: priceOf(product), priceVaries: product.priceVaries }),
    ),
    ...row(t("label.stock"), ({ inStock }) => t("comparison.stock", { inStock })),
    ...row(t("label.brand"), ({ brand }) => brand),
    ...names.flatMap((name) =>
      row(optionName(name), ({ options }) => {
        const option = options.find((each) => each.name === name);
        return option && listOf(option.values, "commas");
      }),
    ),
  ];
  return {
    text: t("product.comparison"),
    surfaces: [
      { kind: "table", columns: ["", ...products.map(({ title }) => title)], rows },
      buttons(
        ...products
          .filter(({ inStock }) => inStock)
          .map(({ title, productId }) =>
            choice(t("button.add", { title }), { type: "add_to_cart", product: { productId } }),
          ),
      ),
    ],
  };
});

export const inBrief = template(
  "product.in_brief",
  2,
  ({ product: { title }, quoted: { quote } }: { product: Outline; quoted: Quoted }, isOnThePoint: boolean) => {
    if (isOnThePoint) return { text: quote ? t("product.in_brief", { title, quote }) : "" };
    return { text: quote ? t("product.in_brief.nearest", { title, quote }) : t("product.in_brief.silent", { title }) };
  },
);

export const cheapestOf = template("product.cheapest_of", 1, ({ products }: { products: Outline[] }) => {
  const [first, ...others] = products.toSorted((one, other) => one.priceMinor - other.priceMinor) as [
    Outline,
    ...Outline[],
  ];
  const { title, priceVaries } = first;
  const price = priceOf(first);
  if (others.every(({ priceMinor }) => priceMinor === first.priceMinor))
    return { text: t("product.cheapest_of.same", { price, priceVaries }) };
  const rest = others.map((each) =>
    t("product.cheapest_of.other", { title: each.title, price: priceOf(each), priceVaries: each.priceVaries }),
  );
  return { text: t("product.cheapest_of", { title, price, priceVaries, others: others.length, rest: listOf(rest) }) };
});

export const whichProduct = phrase("reference.which_product", 2, (offered: Choice[]) => ({
  text: t("reference.which_product", { count: offered.length, title: offered[0]?.label }),
  surfaces: [buttons(...(offered.length > 0 ? offered : [BROWSE]))],
}));

export const whichOfThese = template(
  "reference.which_of_these",
  2,
  ({ found }: { found: { items: ProductCard[] } }, add: ((productId: string) => Command) | undefined) => ({
    text: found.items.length > 1 ? t("reference.which_of_these") : "",
    surfaces: [cardsOf(found.items, add)],
  }),
);

export const shownTooLongAgo = phrase("reference.stale", 1, () => ({
  text: t("reference.stale"),
  surfaces: [buttons(choice(t("button.showThemAgain"), { type: "search_products", constraints: [] }))],
}));

export const notThatMany = phrase("reference.not_that_many", 1, (count: number) => ({
  text: t("reference.not_that_many", { count }),
}));

export const nameTwo = phrase("reference.name_two", 1, () => ({
  text: t("reference.name_two"),
}));
