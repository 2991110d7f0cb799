/** Things that go by several names, or that will do for each other. The encoder is too small to know most of these. */
const ALIKE = [
  "jacket coat parka anorak raincoat windbreaker outerwear",
  "sweater jumper pullover cardigan knitwear",
  "hoodie hoody sweatshirt",
  "shirt tshirt blouse top",
  "trousers pants slacks chinos",
  "shoe sneaker trainer boot footwear",
  "hat beanie cap toque",
  "glove mitten mitt",
  "pyjamas pajamas nightwear",
  "swimsuit swimwear bikini",
  "backpack rucksack knapsack daypack pack",
  "bag holdall duffel tote luggage",
  "wallet purse",
  "sofa couch settee",
  "cushion pillow",
  "blanket throw quilt duvet comforter",
  "rug carpet",
  "curtain drape",
  "wardrobe closet armoire",
  "dresser drawer",
  "bookcase bookshelf shelf",
  "chair armchair seat stool",
  "basket hamper",
  "lamp light lantern lighting",
  "torch flashlight headlamp",
  "mug cup tumbler",
  "flask thermos",
  "bottle canteen",
  "pan skillet saucepan frypan wok",
  "plate dish",
  "jug pitcher carafe",
  "bicycle bike",
  "headphone earphone earbud headset",
  "phone smartphone cellphone",
  "television tv",
  "fridge refrigerator",
  "stroller pushchair pram",
].map((names) => names.split(" "));

export function otherNames(word: string): string[] {
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, "")];
  return (
    ALIKE.find((names) => names.some((name) => forms.includes(name)))?.filter((name) => !forms.includes(name)) ?? []
  );
}
