import type { ProductInput } from "@/lib/core/vocabulary/catalog";

const PLENTY = 500;

function single(
  sku: string,
  title: string,
  category: string,
  priceMinor: number,
  description: string,
  stock = PLENTY,
): ProductInput {
  return { title, category, description, variants: [{ sku, priceMinor, stock }] };
}

/** One variant for each combination, with SKUs such as JACKET-BLUE-M. */
function ranged(
  sku: string,
  product: Omit<ProductInput, "variants">,
  priceMinor: number,
  options: Record<string, string[]>,
): ProductInput {
  const combinations = Object.values(options).reduce<string[][]>(
    (all, values) => all.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  const variants = combinations.map((values) => ({
    sku: [sku, ...values].join("-").toUpperCase(),
    options: values,
    priceMinor,
    stock: PLENTY,
  }));
  return { ...product, optionNames: Object.keys(options), variants };
}

export const PRODUCTS: ProductInput[] = [
  single(
    "KETTLE",
    "Steel Kettle",
    "Kettles",
    2450,
    "A stovetop kettle in brushed stainless steel. Holds 1.7 litres. Works on induction.",
  ),
  single(
    "KETTLE-COPPER",
    "Copper Kettle",
    "Kettles",
    6400,
    "A hammered copper kettle with an oak handle. Wash by hand.",
  ),
  single(
    "KETTLE-GLASS",
    "Glass Kettle",
    "Kettles",
    3900,
    "An electric kettle with a glass body. It switches itself off.",
  ),
  single("APRON", "Linen Apron", "Aprons", 1800, "Washed linen, with two pockets. Machine washable."),
  single("TEAPOT", "Iron Teapot", "Teapots", 4200, "Cast iron, enamelled inside.", 0),
  single("LAMP", "Desk Lamp", "Lamps", 5500, "An adjustable lamp with a warm bulb.", 3),
  single("FLASK", "Insulated Flask", "Bottles", 2900, "Double walls keep coffee or tea hot for twelve hours."),
  ranged("MUG", { title: "Stoneware Mug", category: "Mugs", description: "Holds 350 ml. Dishwasher safe." }, 1200, {
    Color: ["Blue", "Green", "White"],
  }),
  ranged(
    "CAMPMUG",
    { title: "Enamel Camp Mug", category: "Mugs", description: "Light and hard to break. Not for the microwave." },
    900,
    { Color: ["Red", "White"] },
  ),
  ranged(
    "JACKET",
    {
      title: "Harbour Rain Jacket",
      category: "Jackets",
      brand: "Northfold",
      description: "Fully waterproof, with taped seams and a hood. Made of recycled nylon.",
    },
    8900,
    { Color: ["Blue", "Green"], Size: ["S", "M", "L"] },
  ),
  ranged(
    "WOOLJACKET",
    {
      title: "Wool Field Jacket",
      category: "Jackets",
      brand: "Aldermoor",
      description: "Heavy wool with four pockets. Dry clean only.",
    },
    14900,
    { Color: ["Green", "Grey"], Size: ["M", "L"] },
  ),
  ranged(
    "LEATHERJACKET",
    {
      title: "Leather Rider Jacket",
      category: "Jackets",
      brand: "Aldermoor",
      description: "Soft leather, lined with cotton.",
    },
    24000,
    { Color: ["Black"], Size: ["S", "M", "L"] },
  ),
  ranged(
    "FLEECE",
    {
      title: "Trail Fleece Jacket",
      category: "Jackets",
      brand: "Northfold",
      description: "A warm layer with a full zip.",
    },
    5900,
    { Color: ["Blue", "Red"], Size: ["S", "M", "L"] },
  ),
  ranged(
    "PACK",
    {
      title: "Canvas Backpack",
      category: "Backpacks",
      brand: "Northfold",
      description: "Waxed canvas, 22 litres, with a laptop sleeve.",
    },
    7200,
    { Color: ["Green", "Black"] },
  ),
  single("PACK-LEATHER", "Leather Backpack", "Backpacks", 15500, "Full-grain leather, 18 litres."),
  ...["Ankle", "Hiking", "Running", "Bed", "Dress", "Ski", "Walking", "Work"].map((kind, index) =>
    single(`SOCKS-${kind.toUpperCase()}`, `${kind} Socks`, "Socks", 600 + index * 100, "A pair of socks."),
  ),
];

/** For a shop of its own: a product whose variants differ in price. */
export const RUG: ProductInput = {
  title: "Jute Rug",
  optionNames: ["Size"],
  variants: [
    { sku: "RUG-S", options: ["Small"], priceMinor: 3000, stock: PLENTY },
    { sku: "RUG-M", options: ["Medium"], priceMinor: 4500, stock: PLENTY },
    { sku: "RUG-L", options: ["Large"], priceMinor: 7001, stock: PLENTY },
  ],
};
