import { COLOURS, importCatalog, KINDS, MATERIALS, nameOf, nth } from "./support/catalog";
import { millisecondsOf, percentile, print } from "./support/figures";
import { startShop, using } from "./support/servers";
import { Shopper } from "./support/shopper";

const SAMPLES = 300;

const SEARCHES: ((n: number) => string)[] = [
  (n) => `do you have any ${nth(KINDS, n)}s`,
  (n) => `looking for a ${nth(COLOURS, n)} ${nth(KINDS, n)} under $${60 + (n % 100)}`,
  (n) => `show me ${nth(MATERIALS, n)} ${nth(KINDS, n)}s, cheapest first`,
  (n) => `do you sell the ${nameOf(n)} ${nth(KINDS, n)}`,
  (n) => `do you have any ${nth(["ketles", "jackits", "blankts", "bakpacks"], n)}`,
  (n) => `I need something to ${nth(["boil water", "keep warm at night", "carry my books", "light a room"], n)}`,
];

function searchTime(serverUrl: string, variants: number): Promise<number> {
  return using(startShop(serverUrl), async (shop) => {
    await importCatalog(shop, variants);
    const ms: number[] = [];
    for (let sample = 0; sample < SAMPLES * 1.5; sample++) {
      const shopper = await Shopper.arrive(shop.url, sample);
      const text = nth(SEARCHES, sample)(Math.floor(sample / SEARCHES.length));
      ms.push(await millisecondsOf(() => shopper.send({ text }, "products")));
    }
    return percentile(ms.slice(-SAMPLES), 0.95);
  });
}

export async function largeCatalog(serverUrl: string): Promise<void> {
  const [small, large] = [await searchTime(serverUrl, 10_000), await searchTime(serverUrl, 100_000)];
  print(
    "Search turn, 100,000 against 10,000 variants, p95",
    `${large.toFixed(1)} ms / ${small.toFixed(1)} ms = ${(large / small).toFixed(2)}×`,
    large / small <= 3,
  );
}
