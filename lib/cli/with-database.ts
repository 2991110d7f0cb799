import { OLDEST_MAJOR } from "./postgres/binaries";
import { hasCluster, startCluster } from "./postgres/cluster";
import { describeServer, placeOf } from "./postgres/inspect";
import { report } from "./report";
import type { Settings } from "./settings";
import { SetupError } from "./setup-error";
import { stopSignal, trapStopSignals } from "./stopping";

export function hasDatabase({ variables, dataDir }: Settings): boolean {
  return Boolean(variables.DATABASE_URL) || hasCluster(dataDir);
}

/** For commands that make no sense on a new shop, and would otherwise create one in the wrong folder. */
export function requireDatabase(settings: Settings): void {
  if (hasDatabase(settings)) return;
  throw new SetupError(`There is no shop in ${settings.dataDir}: set DATA_DIR or DATABASE_URL as the server has them.`);
}

/** Runs `work` on DATABASE_URL, or on the private cluster, which is let go of afterwards even on a signal. */
export async function withDatabase<T>(settings: Settings, work: (url: string) => Promise<T>): Promise<T> {
  trapStopSignals();
  const external = settings.variables.DATABASE_URL;
  if (external) {
    const { major } = await describeServer(external);
    if (major < OLDEST_MAJOR) {
      throw new SetupError(`DATABASE_URL names PostgreSQL ${major}, and ${OLDEST_MAJOR} or newer is needed.`);
    }
    report("Database", `PostgreSQL ${major} at ${placeOf(external)}`);
    return work(external);
  }

  const cluster = await startCluster(settings);
  try {
    stopSignal.throwIfAborted();
    report("Database", `private PostgreSQL ${cluster.major}, ${cluster.state} in ${settings.dataDir}`);
    return await work(cluster.url);
  } finally {
    await cluster.stop();
  }
}
