import { expect, test } from "vitest";
import { type ProductToSave, saveProduct } from "@/lib/commerce/catalog/save-product";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import { openSharedApp } from "@/lib/testing/app";
import { searchProducts } from "./search";
import { readVocabulary } from "./vocabulary";

const app = await openSharedApp({ env: { ENCODER: "off" } });
const one = (priceMinor: number, stock = 5) => [{ priceMinor, stock }];

const SHELF: ProductToSave[] = [
  {
    title: "Kettle Descaler",
    category: "Cleaning",
    description: "Not for aluminium pans.",
    variants: [{ sku: "DSC-9", priceMinor: 500 }],
  },
  {
    title: "Enamel Mug",
    category: "Mugs & Cups",
    description: "Fill it from the kettle.",
    tags: ["blue"],
    variants: one(900),
  },
  { title: "Copper Kettle with Whistle", category: "Kettles", variants: one(3000, 0) },
  { title: "Steel Kettle", variants: one(4000) },
  { title: "Grip Snowboard Bindings", category: "Snowboard Bindings", brand: "Alpen", variants: one(9000) },
  { title: "Stomp", category: "Snowboard Boots", brand: "Alpen", variants: one(12000) },
  { title: "Drift 158", category: "Snowboards", brand: "Alpen", description: "Fits most boots.", variants: one(40000) },
  { title: "Glide", category: "Snowboards", brand: "Névé", variants: one(30000) },
  { title: "Hidden Kettle", published: false, variants: one(100) },
  { title: "Town Jacket", category: "Jackets", description: "Boiled wool.", variants: one(15000) },
  {
    title: "Ridge Jacket",
    category: "Jackets",
    description: "Waterproof nylon.",
    optionNames: ["Colour", "Size"],
    variants: [
      { options: ["Navy Blue", "S"], priceMinor: 10000, stock: 1 },
      { options: ["Red", "L"], priceMinor: 11000, stock: 1 },
      { options: ["Navy Blue", "X-Large"], priceMinor: 12000, stock: 1 },
    ],
  },
];
for (const product of SHELF) await saveProduct(app, product);

const find = (search: Partial<ProductSearch>) =>
  searchProducts(app, { options: [], exclusions: [], sort: "relevance", offset: 0, limit: 10, ...search });
const titles = async (search: Partial<ProductSearch>) => (await find(search)).items.map(({ title }) => title);

test.each<[Partial<ProductSearch>, string[]]>([
  [{ text: "kettle" }, ["Steel Kettle", "Copper Kettle with Whistle"]],
  [{ text: "snowboard", sort: "price_low" }, ["Glide", "Drift 158"]],
  [{ text: "snowboard boots" }, ["Stomp"]],
  [{ text: "do you have any nice neve snowboards please" }, ["Glide"]],
  [{ text: "snowboard", maxPriceMinor: 20000 }, []],
  [{ text: "cups" }, ["Enamel Mug"]],
  [{ text: "something waterproof" }, ["Ridge Jacket"]],
  [{ text: "leather sofa" }, []],
  [{ text: "dsc-9" }, ["Kettle Descaler"]],
  [{ text: "something for aluminium" }, []],
  [{ text: "nylon" }, ["Ridge Jacket"]],
  [{ text: "boat" }, []],
  [{ text: "jacket", options: ["purple"] }, []],
  [{ text: "' | !(:* \\ sofa %" }, []],
  [{ category: "snowboards", brand: "alpen" }, ["Drift 158"]],
  [{ options: ["blue"] }, ["Enamel Mug", "Ridge Jacket"]],
  [{ options: ["blue", "large"] }, []],
  [{ options: ["red", "large"] }, ["Ridge Jacket"]],
  [{ text: "jacket", exclusions: ["wool"] }, ["Ridge Jacket"]],
  [{ minPriceMinor: 15000, sort: "price_high" }, ["Drift 158", "Glide", "Town Jacket"]],
])("%j finds %j", async (search, expected) => {
  expect(await titles(search)).toEqual(expected);
});

test.each([
  ["ketle", "kettle"],
  ["jakcet", "jacket"],
  ["snowbordd", "snowboard"],
  ["snow board", "snowboard"],
  ["steelkettle", "steel kettle"],
])("%s is searched for as %s", async (typed, meant) => {
  const { items } = await find({ text: meant });
  expect(items).not.toEqual([]);
  expect(await find({ text: typed })).toMatchObject({ items, match: "respelled", respelled: meant });
});

test.each(["parka", "sparkly jacket"])("the jackets are offered as only close to a %s", async (text) => {
  expect(await find({ text })).toMatchObject({
    match: "close",
    items: [{ title: "Town Jacket" }, { title: "Ridge Jacket" }],
  });
});

test("a card shows the cheapest variant that matches", async () => {
  expect((await find({ text: "ridge" })).items).toMatchObject([
    { priceMinor: 10000, priceVaries: true, currency: "USD" },
  ]);
  expect((await find({ text: "ridge", exclusions: ["blue"] })).items).toMatchObject([
    { priceMinor: 11000, priceVaries: false },
  ]);
});

test("the vocabulary follows the published catalogue", async () => {
  const before = await readVocabulary(app);
  expect(before.categories.slice(0, 2)).toEqual(["Jackets", "Snowboards"]);
  expect(before.options).toContainEqual({ name: "Colour", values: ["Navy Blue", "Red"] });
  expect(await readVocabulary(app)).toBe(before);
  await saveProduct(app, { title: "Peg", brand: "Tentworks", variants: one(100) });
  expect((await readVocabulary(app)).brands).toEqual(["Alpen", "Névé", "Tentworks"]);
});
