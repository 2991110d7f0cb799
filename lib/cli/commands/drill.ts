import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { buildApp } from "@/lib/cli/build/build-app";
import type { Input } from "@/lib/cli/command";
import { FAULTS } from "@/lib/cli/drill/faults";
import { checkCapture, checkResumption, type Findings } from "@/lib/cli/drill/guarantees";
import { recoveryMs } from "@/lib/cli/drill/recovery-time";
import { type ScratchShop, withScratchShop } from "@/lib/cli/drill/scratch-shop";
import { drillStoreWrite } from "@/lib/cli/drill/store-write";
import { Traffic } from "@/lib/cli/drill/traffic";
import { report, SetupError } from "@/lib/cli/report";
import { trapStopSignals, unlessStopped } from "@/lib/cli/stopping";
import { warmUp } from "@/lib/cli/warm-up";

const ANSWERED_WITHIN_MS = 10_000;
const PATIENCE_MS = 120_000;
const MOST_KILLS = 10_000;

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** Returns how long each recovery took. */
async function killAgainAndAgain(shop: ScratchShop, traffic: Traffic, kills: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < kills) {
    for (const [name, fault] of Object.entries(FAULTS).slice(0, kills - times.length)) {
      const neverCame = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
        throw new SetupError(`The moment to kill "${name}" never came.`);
      });
      const after = await Promise.race([fault(shop, traffic), neverCame]);
      const ms = await recoveryMs(shop.app, PATIENCE_MS);
      await after?.aftermath();
      report(`Kill ${times.push(ms)}`, `${name}; all answered ${seconds(ms)} after the restart`);
    }
  }
  return times;
}

/** Prints a part's findings, and returns whether it holds. */
function holds(part: string, findings: Findings): boolean {
  for (const [guarantee, broken] of Object.entries(findings))
    report(
      part,
      `${guarantee}: ${broken.length === 0 ? "holds" : `BROKEN ${broken.length} times, first by ${broken[0]}`}`,
    );
  return Object.values(findings).every((broken) => broken.length === 0);
}

async function drill(shop: ScratchShop, kills: number): Promise<boolean> {
  const traffic = new Traffic(shop.webs.map(({ url }) => url));
  traffic.start();
  const times = await unlessStopped(killAgainAndAgain(shop, traffic, kills)).finally(() => traffic.stop());
  await recoveryMs(shop.app, PATIENCE_MS);

  const witness = { told: traffic.told, stocked: shop.stocked, delivered: shop.delivered };
  const [totals] = await shop.app.db.execute(
    sql`select (select count(*) from events) as events, (select count(*) from orders) as orders`,
  );
  report("Traffic", `${traffic.told.length} acknowledgements, ${totals?.events} events, ${totals?.orders} orders`);
  report(
    "Recovery",
    `median ${seconds(times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0)}, longest ${seconds(Math.max(...times))}`,
  );
  const captured = holds("Capture", {
    ...(await checkCapture(shop.app, witness)),
    "Every answer is a success or a 503": traffic.surprises,
    "Health follows the database within 10 s": traffic.misreports,
  });
  const resumed = holds("Resumption", {
    [`All is answered within ${seconds(ANSWERED_WITHIN_MS)} of a restart`]: times
      .filter((ms) => ms > ANSWERED_WITHIN_MS)
      .map(seconds),
    ...(await checkResumption(shop.app, witness)),
  });
  // Last, because connecting a store takes the built-in products off sale.
  if (!shop.hasCertificate) report("Store", "not drilled: its stand-in needs openssl, for a certificate");
  const stored = !shop.hasCertificate || holds("Store", await unlessStopped(drillStoreWrite(shop)));
  return captured && resumed && stored;
}

export async function run({ values, switches, isCheckout }: Input): Promise<void> {
  const kills = Number(values.kills ?? Object.keys(FAULTS).length);
  if (!Number.isInteger(kills) || kills < 1 || kills > MOST_KILLS)
    throw new SetupError(`--kills must be a whole number from 1 to ${MOST_KILLS}.`);
  trapStopSignals();
  await Promise.all([isCheckout && buildApp(), warmUp(process.env)]);
  if (!(await withScratchShop(switches.has("replicas"), (shop) => drill(shop, kills))))
    throw new SetupError("The drill found a broken guarantee.");
  report("Drill", `every guarantee held through ${kills} kills`);
}
