import fc from "fast-check";
import { expect, test } from "vitest";
import { variants } from "@/drizzle/schema/catalog";
import { checkCapture, checkResumption } from "@/lib/cli/drill/guarantees";
import { verifiedSeller } from "@/lib/testing/sellers";
import { openShop } from "@/lib/testing/shop";
import { MOVES, SELLERS_PRODUCT, type World } from "./moves";
import { checkRules } from "./rules";

// SIMULATION_SEEDS="7 8 9" runs others.
const seeds = (process.env.SIMULATION_SEEDS ?? "1 2").split(" ").map(Number);
const STEPS = 40;

const step = fc.record({
  move: fc.constantFrom(...Object.keys(MOVES)),
  dice: fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
});

test.each(seeds)("every guarantee holds after each step of seed %i", { timeout: 300_000 }, async (seed) => {
  const shop = await openShop();
  const seller = await verifiedSeller(shop);
  await seller.stock(SELLERS_PRODUCT, 3000);
  const world: World = {
    shop,
    seller,
    buyers: [await shop.buyer(), await shop.buyer(), seller.chat],
    summaries: [],
    told: [],
  };
  const stocked = Object.fromEntries((await shop.app.db.select().from(variants)).map(({ id, stock }) => [id, stock]));
  const taken = [];

  for (const { move, dice } of fc.sample(fc.noBias(step), { seed, numRuns: STEPS })) {
    taken.push(move);
    await MOVES[move](world, (among) => among[(dice.pop() ?? 0) % among.length]);
    await shop.settle();

    const witness = { told: world.told, stocked, delivered: [] };
    const findings = {
      ...(await checkCapture(shop.app, witness)),
      ...(await checkResumption(shop.app, witness)),
      ...(await checkRules(world)),
    };
    const broken = Object.entries(findings).filter(([, found]) => found.length > 0);
    expect(broken, `seed ${seed}, after: ${taken.join("; ")}`).toEqual([]);
  }
  expect(world.summaries.length).toBeGreaterThan(1);
});
