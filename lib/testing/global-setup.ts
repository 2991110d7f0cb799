import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@/lib/cli/postgres/cluster";

/** Gives the tests a PostgreSQL server to make databases in: TEST_DATABASE_URL, or a cluster that lasts for this run. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATABASE_URL) return;
  const dataDir = mkdtempSync(join(tmpdir(), "throughline-test-"));
  const cluster = await startCluster({ dataDir });
  process.env.TEST_DATABASE_URL = cluster.url;
  return async () => {
    await cluster.stop();
    rmSync(dataDir, { recursive: true });
  };
}
