import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv } from "node:util";
import { freePort } from "@/lib/cli/ports";
import { newSecret } from "@/lib/cli/secrets";
import { trustTestCertificate } from "@/lib/testing/certificate";

const START_LIMIT_MS = 10 * 60_000;

/** An empty value counts as unset and wins over .env, so a developer's own database and accounts stay out of reach. */
function withoutOwnSettings(): NodeJS.ProcessEnv {
  const files = [".env", ".env.local", ".env.production", ".env.production.local"].filter((file) => existsSync(file));
  const own = files.flatMap((file) => Object.keys(parseEnv(readFileSync(file, "utf8"))));
  const names = [...own, "DATABASE_URL", "PUBLIC_URL", "APP_SECRET"];
  return { ...process.env, ...Object.fromEntries(names.map((name) => [name, ""])) };
}

export type RunningShop = { url: string; key: string; stop(): Promise<void> };

/** Starts the production build as a user would, on a new sample shop. Its log is `test-results/NAME.log`. */
export async function startShop(name: string, variables: Record<string, string> = {}): Promise<RunningShop> {
  const logFile = `test-results/${name}.log`;
  const dataDir = mkdtempSync(join(tmpdir(), "throughline-e2e-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const key = newSecret();
  mkdirSync("test-results", { recursive: true });
  const log = openSync(logFile, "w");
  const launcher = spawn(process.execPath, ["bin/throughline.js", "start"], {
    stdio: ["ignore", log, log],
    env: {
      ...withoutOwnSettings(),
      HOST: "127.0.0.1",
      PORT: String(port),
      DATA_DIR: dataDir,
      SAMPLE_DATA: "1",
      RATE_LIMITS: "off",
      OPS_API_KEY: key,
      ...variables,
    },
  });
  const exited = once(launcher, "exit");
  async function stop(): Promise<void> {
    launcher.kill();
    await exited;
    rmSync(dataDir, { recursive: true, force: true });
  }

  const deadline = Date.now() + START_LIMIT_MS;
  while (!/^Ready/m.test(readFileSync(logFile, "utf8"))) {
    if ((launcher.exitCode ?? launcher.signalCode) !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`The shop did not start:\n${readFileSync(logFile, "utf8").slice(-4000)}`);
    }
    await sleep(200);
  }
  return { url, key, stop };
}

/** The shop that the specs share. With E2E_URL and E2E_KEY it starts nothing. */
export default async function startServer(): Promise<() => Promise<void>> {
  // Workers and the shops that they start then trust the fake stores.
  const certificates = mkdtempSync(join(tmpdir(), "throughline-e2e-tls-"));
  trustTestCertificate(certificates);
  const shop = process.env.E2E_URL ? null : await startShop("server", { TEST_PSEUDO_LOCALE: "on" });
  if (shop) Object.assign(process.env, { E2E_URL: shop.url, E2E_KEY: shop.key });
  return async () => {
    await shop?.stop();
    rmSync(certificates, { recursive: true });
  };
}
