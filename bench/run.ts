// `npm run bench`, or `npm run bench -- throughput streams` for some parts. docs/performance.md gives the method.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@/lib/cli/postgres/cluster";
import { floods } from "./floods";
import { gapGrouping, gapsInLargeHistory } from "./gaps";
import { largeCatalog, productMeaning } from "./large-catalog";
import { largeHistory } from "./large-history";
import { longConversation } from "./long-conversation";
import { openStreams } from "./open-streams";
import { rehearsal } from "./rehearsal";
import { storeSync } from "./store-sync";
import { print } from "./support/figures";
import { throughput } from "./throughput";

const PARTS = new Map([
  ["throughput", throughput],
  ["length", longConversation],
  ["history", largeHistory],
  ["gaps", gapsInLargeHistory],
  ["grouping", gapGrouping],
  ["catalog", largeCatalog],
  ["meaning", productMeaning],
  ["store", storeSync],
  ["streams", openStreams],
  ["floods", floods],
  ["rehearsal", rehearsal],
]);

const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (!asked.every((name) => PARTS.has(name))) {
  console.error(`The parts are ${[...PARTS.keys()].join(", ")}.`);
  process.exit(1);
}

process.env.NEXT_TELEMETRY_DISABLED = "1";
const dataDir = mkdtempSync(join(tmpdir(), "throughline-bench-"));
const cluster = await startCluster({ dataDir });
// The parts that run in this process make their databases as the tests do.
process.env.TEST_DATABASE_URL = cluster.url;
try {
  print("Machine", `${availableParallelism()} × ${cpus()[0]?.model}, Node.js ${process.versions.node}`);
  for (const name of asked) await PARTS.get(name)?.(cluster.url);
} finally {
  await cluster.stop();
  rmSync(dataDir, { recursive: true });
}
