import { setTimeout as sleep } from "node:timers/promises";
import { importCatalog, nth } from "./support/catalog";
import { percentile, print } from "./support/figures";
import { open } from "./support/http";
import { residentMegabytes, startShop, using } from "./support/servers";
import { Shopper } from "./support/shopper";

const STREAMS = 1000;
const SOAK_MS = 10 * 60_000;
const BETWEEN_TURNS_MS = 200;
const TURNS_PER_READING = 25;
/** Resident memory moves by about this much with the garbage collector alone. */
const NOISE = 1.05;

export function openStreams(serverUrl: string): Promise<void> {
  return using(startShop(serverUrl), async (shop) => {
    await importCatalog(shop, 1000);
    const shoppers: Shopper[] = [];
    let [heard, closed, turns] = [0, 0, 0];
    for (let index = 0; index < STREAMS; index++) {
      const shopper = await Shopper.arrive(shop.url, index);
      const stream = await open("GET", `${shopper.url}/events`, { token: shopper.token, accept: "text/event-stream" });
      stream.setEncoding("utf8").on("data", (chunk: string) => {
        heard += chunk.match(/^id: /gm)?.length ?? 0;
      });
      stream.on("error", () => {}).on("close", () => closed++);
      shoppers.push(shopper);
    }
    const readings: number[] = [];
    for (const began = Date.now(); Date.now() - began < SOAK_MS; await sleep(BETWEEN_TURNS_MS)) {
      // Ten turns for each buyer, so that every kind of turn is run from the first minute.
      await nth(shoppers, Math.floor(turns / 10)).shop();
      if (++turns % TURNS_PER_READING === 0) readings.push(await residentMegabytes(shop.pid));
    }
    const fifth = Math.floor(readings.length / 5);
    const [early, late] = [percentile(readings.slice(fifth, fifth * 2), 0.5), percentile(readings.slice(-fifth), 0.5)];
    print(
      "1,000 streams",
      `${closed} closed; ${heard} events heard for ${turns} turns`,
      closed === 0 && heard >= turns * 2,
    );
    print("Resident memory, highest", `${Math.max(...readings).toFixed(0)} MB`, Math.max(...readings) < 600);
    print(
      "Resident memory, minutes 8–10 against 2–4",
      `${late.toFixed(0)} MB / ${early.toFixed(0)} MB`,
      late <= early * NOISE,
    );
  });
}
