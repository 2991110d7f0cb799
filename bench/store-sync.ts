import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { StoreView } from "@/lib/core/contracts/store";
import { STORE_NAMES, type StoreKind, storeKindSchema } from "@/lib/core/vocabulary/stores";
import { trustTestCertificate } from "@/lib/testing/certificate";
import { millisecondsOf, percentile, print } from "./support/figures";
import { call } from "./support/http";
import { residentMegabytes, type Shop, startShop, using } from "./support/servers";

const [PRODUCTS, VARIANTS_EACH] = [25_000, 4];
const MOST_GROWTH_MB = 400;
const LIMIT_MS = 20 * 60_000;
const WARMING_TURNS = 20;
/** The last page makes the server index every name again, which belongs to the cost. */
const TURNS_AFTER = 10;
const PAUSE_MS = 500;
const READING_MS = 250;

/** A new buyer's first message, in words that no cache has seen. */
async function turn({ url }: Shop, number: number): Promise<number> {
  const { id, token } = await call<{ id: string; token: string }>("POST", `${url}/api/v1/conversations`);
  const body = { eventId: "1", text: `do you have a product under $${20 + number}` };
  return millisecondsOf(() => call("POST", `${url}/api/v1/conversations/${id}/messages`, { token, body }));
}

async function syncWhileChatting(shop: Shop, kind: StoreKind, credentials: unknown): Promise<void> {
  for (let number = 0; number < WARMING_TURNS; number++) await turn(shop, number);
  const before = await residentMegabytes(shop.pid);
  const readings = [before];
  const watching = setInterval(async () => readings.push(await residentMegabytes(shop.pid)), READING_MS).unref();
  const turns: number[] = [];
  const chat = async (): Promise<void> => {
    turns.push(await turn(shop, WARMING_TURNS + turns.length));
    await sleep(PAUSE_MS);
  };

  const began = performance.now();
  await shop.ops("PUT", "/store", credentials);
  while ((await shop.ops<StoreView>("GET", "/store")).syncedAt === null) {
    if (performance.now() - began > LIMIT_MS) throw new Error("The sync did not end");
    await chat();
  }
  const seconds = (performance.now() - began) / 1000;
  for (let more = 0; more < TURNS_AFTER; more++) await chat();
  clearInterval(watching);

  const [row] = await shop.sql`select count(*)::int as variants from variants`;
  if (row?.variants !== PRODUCTS * VARIANTS_EACH) throw new Error(`Only ${row?.variants} variants were mirrored`);
  const grown = Math.round(Math.max(...readings) - before);
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => percentile(turns, share).toFixed(0));
  print(
    `${row.variants.toLocaleString("en")} variants from ${STORE_NAMES[kind]}`,
    `${seconds.toFixed(0)} s, memory ${Math.round(before)} + ${grown} MB; ${turns.length} turns, median ${median} ms, p95 ${p95} ms, slowest ${slowest} ms`,
    grown < MOST_GROWTH_MB,
  );
  print("Disconnecting", `${((await millisecondsOf(() => shop.ops("DELETE", "/store"))) / 1000).toFixed(1)} s`);
}

/** The first sync from each platform's fake, into the server as `npm start` runs it. */
export async function storeSync(serverUrl: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "throughline-bench-tls-"));
  const trusted = process.env.NODE_EXTRA_CA_CERTS ?? "";
  trustTestCertificate(folder);
  try {
    for (const kind of storeKindSchema.options) {
      const store = fork("bench/support/fake-store.ts", [kind, `${PRODUCTS}`, `${VARIANTS_EACH}`]);
      try {
        const [credentials] = await once(store, "message", { signal: AbortSignal.timeout(LIMIT_MS) });
        await using(startShop(serverUrl), (shop) => syncWhileChatting(shop, kind, credentials));
      } finally {
        store.kill();
      }
    }
  } finally {
    process.env.NODE_EXTRA_CA_CERTS = trusted;
    rmSync(folder, { recursive: true });
  }
}
