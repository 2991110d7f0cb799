import { AsyncLocalStorage } from "node:async_hooks";
import type { App } from "./app";

type Wiring = { app?: Promise<App>; scoped: AsyncLocalStorage<App> };

// Next evaluates modules once for instrumentation and again for routes, so the wiring lives on globalThis.
const holder = globalThis as { throughline?: Wiring };
holder.throughline ??= { scoped: new AsyncLocalStorage() };
const wiring = holder.throughline;

/** Sets the process's app, once. Requests that arrive while it boots wait for it. */
export function provideApp(start: () => Promise<App>): Promise<App> {
  wiring.app ??= start();
  return wiring.app;
}

/** Serves `work` from another app than the process's own, as tests with several shops do. */
export function withApp<T>(app: App, work: () => T): T {
  return wiring.scoped.run(app, work);
}

export async function currentApp(): Promise<App> {
  const app = wiring.scoped.getStore() ?? wiring.app;
  if (!app) throw new Error("The app has not been started");
  return app;
}
