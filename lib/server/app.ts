import { setMaxListeners } from "node:events";
import { customAlphabet } from "nanoid";
import type { Ctx } from "@/lib/platform/context";
import { type Clock, createClock } from "@/lib/platform/db/clock";
import { connect } from "@/lib/platform/db/connect";
import { createLive } from "@/lib/platform/live/live";
import { createLog } from "@/lib/platform/log/create-log";
import type { Environment } from "@/lib/platform/settings/environment";

export type App = Ctx & {
  clock: Clock;
  /** Resolves once no background work is left. */
  idle(): Promise<void>;
  /** Ends streams, waits for work in progress and closes the pools. A courtesy: nothing depends on it. */
  close(drainMs?: number): Promise<void>;
};

const CAPTURE_CONNECTIONS = 4;
const DRAIN_MS = 5000;

/** 20 characters of 36 are 103 bits. */
const randomId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 20);

export async function createApp(
  env: Environment,
  overrides: Partial<Pick<App, "clock" | "crashPoint" | "log">> = {},
): Promise<App> {
  const main = connect(env.DATABASE_URL, env.DATABASE_POOL);
  const capture = connect(env.DATABASE_URL, CAPTURE_CONNECTIONS);
  const live = createLive(main.client);
  const stop = new AbortController();
  // Every open stream listens for the stop.
  setMaxListeners(0, stop.signal);
  const values = new Map<string, unknown>();
  const running = new Set<Promise<unknown>>();

  const app: App = {
    env,
    live,
    db: main.db,
    captureDb: capture.db,
    log: createLog(env.LOG_LEVEL),
    clock: createClock(),
    stopping: stop.signal,
    now: () => app.clock.now(),
    newId: (prefix) => `${prefix}_${randomId()}`,
    afterCommit: (effect) => effect(),
    crashPoint: async () => {},
    shared<T>(key: string, make: (root: Ctx) => T): T {
      if (!values.has(key)) values.set(key, make(app));
      return values.get(key) as T;
    },
    background(what, work) {
      const task: Promise<unknown> = work(app)
        .catch((error: unknown) => stop.signal.aborted || app.log.error({ error, what }, "Background work failed"))
        .finally(() => running.delete(task));
      running.add(task);
    },
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
    async close(drainMs = DRAIN_MS) {
      stop.abort();
      await Promise.race([app.idle(), new Promise((resolve) => setTimeout(resolve, drainMs).unref())]);
      await Promise.all([main, capture].map(({ client }) => client.end({ timeout: drainMs / 1000 })));
    },
    ...overrides,
  };

  try {
    await Promise.all([app.clock.follow(app.db), live.listen()]);
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
