import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@/lib/cli/postgres/cluster";
import { trustTestCertificate } from "./certificate";

/**
 * Gives the tests a certificate that they trust, and a PostgreSQL server to make databases in: TEST_DATABASE_URL, or a
 * cluster that lasts for this run.
 */
export default async function setUp(): Promise<() => Promise<void>> {
  const dataDir = mkdtempSync(join(tmpdir(), "throughline-test-"));
  trustTestCertificate(dataDir);
  const cluster = process.env.TEST_DATABASE_URL ? null : await startCluster({ dataDir });
  if (cluster) process.env.TEST_DATABASE_URL = cluster.url;
  return async () => {
    await cluster?.stop();
    rmSync(dataDir, { recursive: true });
  };
}
