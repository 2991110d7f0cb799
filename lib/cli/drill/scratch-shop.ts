import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { variants } from "@/drizzle/schema/catalog";
import { freePort } from "@/lib/cli/ports";
import { startCluster } from "@/lib/cli/postgres/cluster";
import { findOnPath } from "@/lib/cli/programs";
import { valueOrStop } from "@/lib/cli/report";
import { newSecret } from "@/lib/cli/secrets";
import { stopBecause } from "@/lib/cli/stopping";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { present } from "@/lib/core/result";
import { readFirstAdministrator } from "@/lib/identity/staff/queries";
import { transact } from "@/lib/platform/db/transact";
import { encoderVariables } from "@/lib/platform/models/encoder-files";
import { readEnvironment } from "@/lib/platform/settings/environment";
import type { App } from "@/lib/server/app";
import { prepare } from "@/lib/server/boot";
import { addDestination } from "@/lib/support/notifications/destinations";
// biome-ignore lint/style/noRestrictedImports: for the stand-in store that the drill writes to
import { trustTestCertificate } from "@/lib/testing/certificate";
import { Member } from "./member";

const STOCK = 1_000_000;

export type ScratchShop = {
  /** The drill's own way into the database. It does no background work. */
  app: App;
  webs: Member[];
  /** The process that does the background work. */
  worker: Member;
  /** The outside service: a webhook that is told of each new case. */
  outside: Server;
  delivered: string[];
  /** The first administrator's. */
  apiKey: string;
  /** Whether its processes trust a certificate that a stand-in store can serve. Making one needs `openssl`. */
  hasCertificate: boolean;
  stocked: Record<string, number>;
  /** Kills every PostgreSQL process, and waits until it is started again as the launcher would. */
  crashDatabase(): Promise<void>;
  /** Stops every PostgreSQL process for a while, so that connections stay open and nothing answers. */
  freezeDatabase(meanwhile: () => Promise<unknown>): Promise<void>;
};

/** For a connection that is half made to be listed. */
const CONNECTING_MS = 200;

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended by itself.
    }
  }
}

/** Of the operator's own settings it takes only the encoder's, so it can reach no real database or service. */
export async function withScratchShop<T>(replicas: boolean, work: (shop: ScratchShop) => Promise<T>): Promise<T> {
  const undo: (() => unknown)[] = [];
  try {
    const dataDir = mkdtempSync(join(tmpdir(), "throughline-drill-"));
    undo.push(() => rmSync(dataDir, { recursive: true, force: true }));
    const cluster = await startCluster({ dataDir });
    undo.push(() => cluster.stop());
    const restarts = new EventEmitter();
    cluster.keepRunning(() => restarts.emit("restart")).catch(stopBecause);
    const delivered: string[] = [];
    const outside = createServer((request, response) => {
      delivered.push(String(request.headers["webhook-id"]));
      request.resume().on("end", () => response.end());
    });
    const outsidePort = await freePort();
    await once(outside.listen(outsidePort, "127.0.0.1"), "listening");
    undo.push(() => outside.close().closeAllConnections());

    const hasCertificate = findOnPath("openssl") !== undefined;
    if (hasCertificate) trustTestCertificate(dataDir);
    const apiKey = newSecret();
    const { PATH, HOME, XDG_CACHE_HOME, THROUGHLINE_ROOT } = process.env;
    const variables = {
      ...{ PATH, HOME, XDG_CACHE_HOME, THROUGHLINE_ROOT, ...encoderVariables(process.env) },
      ...{ NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", RATE_LIMITS: "off", LOG_LEVEL: "silent" },
      // Next would otherwise fill in what is unset from the operator's .env.
      __NEXT_PROCESSED_ENV: "true",
      DATABASE_URL: cluster.url,
      APP_SECRET: newSecret(),
      PUBLIC_URL: "http://127.0.0.1",
      OPS_API_KEY: apiKey,
      NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
      WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1",
    };
    const { app } = valueOrStop(await prepare(valueOrStop(readEnvironment(variables))));
    undo.push(() => app.close());
    valueOrStop(
      await saveProduct(app, { title: "Steel Kettle", variants: [{ sku: "KETTLE", priceMinor: 2450, stock: STOCK }] }),
    );
    const stocked = Object.fromEntries((await app.db.select().from(variants)).map(({ id }) => [id, STOCK]));
    const administrator = present(await readFirstAdministrator(app), "the first administrator");
    const target = `http://127.0.0.1:${outsidePort}/`;
    valueOrStop(
      await addDestination(app, administrator, { type: "webhook", name: "Drill", kinds: ["case_opened"], target }),
    );

    const web = async (): Promise<Member> =>
      new Member({ ...variables, WORKERS: replicas ? "off" : "on" }, await freePort());
    const first = await web();
    const webs = replicas ? [first, await web()] : [first];
    const worker = replicas ? new Member(variables) : first;
    const members = [...new Set([...webs, worker])];
    undo.push(() => Promise.all(members.map((member) => member.kill())));
    await Promise.all(members.map((member) => member.start()));

    async function signalDatabase(signal: "SIGKILL" | "SIGSTOP"): Promise<() => void> {
      const pidFile = join(dataDir, "postgres/cluster/postmaster.pid");
      const server = Number.parseInt(readFileSync(pidFile, "utf8"), 10);
      // The server stops first, or a connection made meanwhile would escape. The transaction holds one to ask with.
      const backends = await transact(app, async ({ db }) => {
        signalAll([server], "SIGSTOP");
        await sleep(CONNECTING_MS);
        return db.execute<{ pid: number }>(sql`select pid from pg_stat_activity`);
      }).catch((error: unknown) => {
        signalAll([server], "SIGCONT");
        throw error;
      });
      const pids = [server, ...backends.map((row) => row.pid)];
      signalAll(pids, signal);
      return () => signalAll(pids, "SIGCONT");
    }

    async function crashDatabase(): Promise<void> {
      const restarted = once(restarts, "restart");
      await signalDatabase("SIGKILL");
      await restarted;
    }

    async function freezeDatabase(meanwhile: () => Promise<unknown>): Promise<void> {
      const thaw = await signalDatabase("SIGSTOP");
      undo.push(thaw);
      await meanwhile().finally(() => {
        if (undo.at(-1) === thaw) undo.pop();
        thaw();
      });
    }
    return await work({
      app,
      webs,
      worker,
      outside,
      delivered,
      apiKey,
      hasCertificate,
      stocked,
      crashDatabase,
      freezeDatabase,
    });
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
