import { setMaxListeners } from "node:events";
import { customAlphabet } from "nanoid";
import { FOR_STAFF } from "@/lib/core/languages/speech";
import type { Ctx } from "@/lib/platform/context";
import { type Clock, createClock } from "@/lib/platform/db/clock";
import { connect, type PoolOptions } from "@/lib/platform/db/connect";
import { startHeartbeat } from "@/lib/platform/db/heartbeat";
import { DatabaseSockets } from "@/lib/platform/db/sockets";
import { speaking } from "@/lib/platform/languages/speaking";
import { createLive } from "@/lib/platform/live/live";
import { createLog } from "@/lib/platform/log/create-log";
import { followProxy } from "@/lib/platform/network/follow-proxy";
import type { Environment } from "@/lib/platform/settings/environment";
import { createServices } from "./services";

export type App = Ctx & {
  clock: Clock;
  sockets: DatabaseSockets;
  /** Resolves once no background work is left. */
  idle(): Promise<void>;
  /** Ends streams, waits for work in progress and closes the pools. A courtesy: nothing depends on it. */
  close(drainMs?: number): Promise<void>;
};

type Overrides = Partial<Pick<App, "clock" | "crashPoint" | "log" | "toolDb">> & Pick<PoolOptions, "onStatement">;

const CAPTURE_POOL = { max: 4, deadlineSeconds: 8 };
/** Past the wait for a connection and the server's own limit on a statement. */
const MAIN_DEADLINE_SECONDS = 30;
const DRAIN_MS = 5000;

/** 20 characters of 36 are 103 bits. */
const randomId = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 20);

export async function createApp(env: Environment, { onStatement, ...overrides }: Overrides = {}): Promise<App> {
  await followProxy();
  const sockets = new DatabaseSockets();
  const main = connect(env.DATABASE_URL, {
    max: env.DATABASE_POOL,
    deadlineSeconds: MAIN_DEADLINE_SECONDS,
    sockets,
    onStatement,
  });
  const capture = connect(env.DATABASE_URL, { ...CAPTURE_POOL, sockets, onStatement });
  const live = createLive(main.client);
  const heartbeat = startHeartbeat(env.DATABASE_URL, sockets, live.listener);
  const stop = new AbortController();
  // Every open stream listens for the stop.
  setMaxListeners(0, stop.signal);
  const running = new Set<Promise<unknown>>();

  const app: App = {
    env,
    live,
    sockets,
    db: main.db,
    captureDb: capture.db,
    toolDb: main.db,
    services: createServices(() => app, live),
    log: createLog(env.LOG_LEVEL),
    clock: createClock(),
    stopping: stop.signal,
    now: () => app.clock.now(),
    newId: (prefix) => `${prefix}_${randomId()}`,
    afterCommit: (effect) => effect(),
    crashPoint: async () => {},
    background(what, work) {
      const task: Promise<unknown> = speaking(FOR_STAFF, () => work(app))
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
      await Promise.all([
        heartbeat.stop(),
        ...[main, capture].map(({ client }) => client.end({ timeout: drainMs / 1000 })),
      ]);
    },
    ...overrides,
  };

  try {
    await Promise.all([app.clock.follow(app.db), heartbeat.listening]);
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
