import { importCatalog } from "./support/catalog";
import { millisecondsOf, percentile, print } from "./support/figures";
import { requireFullWork, type Shop, startShop, using } from "./support/servers";
import { Shopper } from "./support/shopper";

const WINDOW = 20;
/** The median of ten kinds of turn lies between two of them, so it takes many turns to settle. */
const ROUNDS = 30;

/** Rows as PostgreSQL stores them, without indexes. */
async function storedBytes({ sql }: Shop, { id }: Shopper): Promise<number> {
  const tables =
    await sql`select table_name as name from information_schema.columns where table_schema = 'public' and column_name = 'conversation_id'`;
  let bytes = 0;
  for (const { name } of tables) {
    const [row] =
      await sql`select coalesce(sum(pg_column_size(t.*)), 0)::int as bytes from ${sql(name)} t where conversation_id = ${id}`;
    bytes += row?.bytes;
  }
  return bytes;
}

export function longConversation(serverUrl: string): Promise<void> {
  return using(startShop(serverUrl), async (shop) => {
    await importCatalog(shop, 1000);
    async function advance(shopper: Shopper, turns: number): Promise<Shopper> {
      for (let turn = 0; turn < turns; turn++) await shopper.shop();
      return shopper;
    }
    const long = await advance(await Shopper.arrive(shop.url, 0), 2000 - (WINDOW * ROUNDS) / 2);
    const sides = { early: { ms: [] as number[], bytes: 0 }, late: { ms: [] as number[], bytes: 0 } };
    // In turns, so that neither side has the warmer process.
    for (let round = 0; round < ROUNDS; round++) {
      const short = await advance(await Shopper.arrive(shop.url, round), WINDOW / 2);
      for (const [side, shopper] of [
        [sides.early, short],
        [sides.late, long],
      ] as const) {
        const before = await storedBytes(shop, shopper);
        for (let turn = 0; turn < WINDOW; turn++) side.ms.push(await millisecondsOf(() => shopper.shop()));
        side.bytes += ((await storedBytes(shop, shopper)) - before) / (WINDOW * ROUNDS);
      }
    }
    await requireFullWork(shop);
    const [early, late] = [percentile(sides.early.ms, 0.5), percentile(sides.late.ms, 0.5)];
    print(
      "Median time, turn 2,000 against turn 20",
      `${late.toFixed(1)} ms / ${early.toFixed(1)} ms = ${(late / early).toFixed(2)}×`,
      late / early <= 1.05,
    );
    const growth = sides.late.bytes / sides.early.bytes;
    print(
      "Stored bytes, turn 2,000 against turn 20",
      `${sides.late.bytes.toFixed(0)} / ${sides.early.bytes.toFixed(0)} = ${growth.toFixed(2)}×`,
      growth <= 1.2 && sides.late.bytes < 8192,
    );
  });
}
