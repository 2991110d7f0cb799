import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { freePort } from "@/lib/cli/ports";
import { runOrStop } from "@/lib/cli/programs";
import { newSecret } from "@/lib/cli/secrets";
import { call, open } from "./http";

const START_LIMIT_MS = 10 * 60_000;
const PEERS = "bench/peers";
const NEXT = join(process.cwd(), "node_modules/.bin/next");

export type Server = { url: string; databaseUrl: string; pid: number; sql: postgres.Sql; stop(): Promise<void> };
export type Shop = Server & {
  ops<Answer>(method: string, path: string, body?: unknown): Promise<Answer>;
  /** Reads an answer without parsing it, which would hold up this process's own clock. */
  download(path: string): Promise<void>;
};

/** A server on a database of its own, which goes when the server stops. */
async function serve(
  serverUrl: string,
  readyPath: string,
  start: (env: NodeJS.ProcessEnv) => ChildProcess,
): Promise<Server> {
  const port = await freePort();
  const name = `bench_${port}`;
  const admin = postgres(serverUrl, { max: 1 });
  await admin`create database ${admin(name)}`;
  const databaseUrl = serverUrl.replace(/^(\w+:\/\/[^/?]*)(\/[^?]*)?/, `$1/${name}`);
  const child = start({
    ...process.env,
    NODE_ENV: "production",
    DATABASE_URL: databaseUrl,
    HOST: "127.0.0.1",
    PORT: String(port),
  });
  const exited = once(child, "exit");
  const url = `http://127.0.0.1:${port}`;
  const sql = postgres(databaseUrl, { max: 1, onnotice: () => {} });
  async function stop(): Promise<void> {
    child.kill();
    await Promise.all([exited, sql.end()]);
    await admin`drop database ${admin(name)} with (force)`;
    await admin.end();
  }
  for (const began = Date.now(); !(await fetch(url + readyPath).catch(() => null)); await sleep(200)) {
    if (child.exitCode === null && Date.now() - began < START_LIMIT_MS) continue;
    await stop();
    throw new Error(`${child.spawnargs.join(" ")} did not start`);
  }
  return { url, databaseUrl, pid: child.pid ?? 0, sql, stop };
}

/** The product as `npm start` runs it, with its background work unless `settings` say otherwise. */
export async function startShop(serverUrl: string, settings: Record<string, string> = {}): Promise<Shop> {
  const token = newSecret();
  const own = {
    APP_SECRET: newSecret(),
    OPS_API_KEY: token,
    SAMPLE_DATA: "0",
    RATE_LIMITS: "count",
    TRUSTED_PROXIES: "1",
    PUBLIC_URL: "",
    ...settings,
  };
  const server = await serve(serverUrl, "/api/health", (env) =>
    spawn(process.execPath, ["bin/throughline.js", "start"], {
      env: { ...env, ...own },
      stdio: ["ignore", "ignore", "inherit"],
    }),
  );
  return {
    ...server,
    ops: (method, path, body) => call(method, `${server.url}/api/v1/ops${path}`, { token, body }),
    async download(path) {
      const response = await open("GET", `${server.url}/api/v1/ops${path}`, { token });
      if (response.statusCode !== 200) throw new Error(`GET ${path} answered ${response.statusCode}`);
      await once(response.resume(), "end");
    },
  };
}

/** The launcher runs the web server as its child. */
export async function webServerPid(launcherPid: number): Promise<number> {
  return Number.parseInt(await runOrStop("pgrep", ["-P", String(launcherPid), "-f", "serve.js"]), 10);
}

export async function residentMegabytes(launcherPid: number): Promise<number> {
  return Number(await runOrStop("ps", ["-o", "rss=", "-p", String(await webServerPid(launcherPid))])) / 1024;
}

/** A turn that is refused, or an order that takes no stock, is cheap and would flatter the figures. */
export async function requireFullWork({ sql }: Shop): Promise<void> {
  const faults = await sql`
    select 'a turn failed with ' || failure as fault from conversation_decisions where failure is not null
    union select 'an order waits for review' from orders where status = 'needs_review'
    union select 'some stock is not counted' from variants where stock is null
    union select 'no rate was counted' where not exists (select from rate_windows)`;
  if (faults.length > 0) throw new Error(`The run does not count: ${faults.map(({ fault }) => fault).join("; ")}`);
}

export async function startPeers(serverUrl: string): Promise<Server> {
  await runOrStop("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: PEERS });
  // Turbopack would take in the product's instrumentation and proxy from the folder above.
  await runOrStop(NEXT, ["build", "--webpack"], { cwd: PEERS, env: { ...process.env, NODE_ENV: "production" } });
  return serve(serverUrl, "/floor", (env) =>
    spawn(NEXT, ["start", "-H", "127.0.0.1"], { cwd: PEERS, env, stdio: ["ignore", "ignore", "inherit"] }),
  );
}

export async function using<Started extends Server, T>(
  starting: Promise<Started>,
  work: (server: Started) => Promise<T>,
): Promise<T> {
  const server = await starting;
  return work(server).finally(server.stop);
}
