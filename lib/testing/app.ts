import { afterAll, onTestFinished } from "vitest";
import type { CrashPoint } from "@/lib/platform/context";
import { connect } from "@/lib/platform/db/connect";
import { createLog } from "@/lib/platform/log/create-log";
import { encoderVariables } from "@/lib/platform/models/encoder-files";
import { readEnvironment } from "@/lib/platform/settings/environment";
import { type App, createApp } from "@/lib/server/app";
import { createDatabase, type TestDatabase } from "./database";

export type TestApp = App & {
  /** Moves the clock of this app and its replicas. */
  advance(ms: number): void;
  /** Runs `interrupt` the next time that a crash point is reached, and goes on when it resolves. */
  at(point: CrashPoint, interrupt: () => Promise<unknown>): void;
  /** Another process on the same database. */
  replica(env?: Record<string, string>): Promise<TestApp>;
  /** Cuts its connections at once, as a killed process would lose them. */
  kill(): Promise<void>;
  /** Every log line so far. */
  logged: string[];
  /** The text of every statement so far. */
  statements: string[];
  /** Closes every replica and drops the database. */
  dispose(): Promise<void>;
};

export type TestAppOptions = { env?: Record<string, string>; database?: TestDatabase };

const DEFAULTS = {
  APP_SECRET: "a-secret-for-tests-and-nothing-else",
  PUBLIC_URL: "http://127.0.0.1:3000",
  RATE_LIMITS: "off",
};

/** An app on an empty, migrated database of its own. No background work runs unless a test runs it. */
export async function createTestApp({ env: overrides, database: given }: TestAppOptions = {}): Promise<TestApp> {
  const database = given ?? (await createDatabase());
  const apps = new Set<App>();
  let aheadMs = 0;

  async function start(extra: Record<string, string> = {}): Promise<TestApp> {
    const env = readEnvironment({
      ...DEFAULTS,
      ...encoderVariables(process.env),
      DATABASE_URL: database.url,
      ...overrides,
      ...extra,
    });
    if (!env.ok) throw new Error(env.message);
    const interrupts = new Map<CrashPoint, () => Promise<unknown>>();
    const logged: string[] = [];
    const statements: string[] = [];
    const onStatement = (text: string): void => void statements.push(text);
    const readOnly = connect(env.value.DATABASE_URL, { max: 3, deadlineSeconds: 30, readOnly: true, onStatement });
    const app = await createApp(env.value, {
      onStatement,
      toolDb: readOnly.db,
      clock: { now: () => new Date(Date.now() + aheadMs), follow: async () => {} },
      log: createLog("debug", {
        write(line) {
          logged.push(line);
          if (process.env.TEST_LOG && !line.includes('"level":20')) process.stderr.write(line);
        },
      }),
      async crashPoint(point) {
        const interrupt = interrupts.get(point);
        interrupts.delete(point);
        await interrupt?.();
      },
    });
    apps.add(app);
    const { close } = app;
    return Object.assign(app, {
      logged,
      statements,
      async close(drainMs?: number): Promise<void> {
        await close(drainMs);
        await readOnly.client.end({ timeout: 0 });
      },
      replica: start,
      kill(): Promise<void> {
        apps.delete(app);
        return app.close(0);
      },
      advance(ms: number): void {
        aheadMs += ms;
      },
      at: (point: CrashPoint, interrupt: () => Promise<unknown>): void => void interrupts.set(point, interrupt),
      async dispose(): Promise<void> {
        await Promise.all([...apps].map((each) => each.close()));
        await database.drop();
      },
    });
  }

  return start();
}

/** An app that is disposed of when the test ends. */
export async function openApp(options?: TestAppOptions): Promise<TestApp> {
  const app = await createTestApp(options);
  onTestFinished(app.dispose);
  return app;
}

/** One app for a whole file. Await it at the top level. */
export async function openSharedApp(options?: TestAppOptions): Promise<TestApp> {
  const app = await createTestApp(options);
  afterAll(app.dispose);
  return app;
}
