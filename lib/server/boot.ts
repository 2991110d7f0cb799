import { recordDigits } from "@/lib/commerce/currency/record-digits";
import { ENGLISH } from "@/lib/core/languages/speech";
import { ok, type Result, refuse } from "@/lib/core/result";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import { interpretLocally } from "@/lib/features";
import { ensureFirstAdministrator } from "@/lib/identity/staff/first-administrator";
import { isDurable, readDurability } from "@/lib/platform/db/durability";
import { exclusively, migrate } from "@/lib/platform/db/migrate";
import { dictionaryOf } from "@/lib/platform/languages/dictionary";
import { servedSpeech, shopLanguages } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { encoderStatus } from "@/lib/platform/models/encoder";
import { type Environment, readEnvironment } from "@/lib/platform/settings/environment";
import { type App, createApp } from "./app";
import { CHORES } from "./chores";
import { provideApp } from "./current-app";
import { keepModelUse } from "./keep-model-use";
import { fillSampleShopOnce } from "./sample/fill";
import { bindSecret } from "./secret";
import { startWorkers } from "./workers";

const CLOCK_EVERY_MS = 30_000;

/** `signIn` is set only for the process that created the first administrator. */
export type Prepared = { app: App; signIn: { email: string; password: string } | null };

/** Migrates, and makes the database fit to serve. Safe to repeat, and to run on several replicas at once. */
export async function prepare(env: Environment): Promise<Result<Prepared>> {
  await migrate(env.DATABASE_URL);
  const app = await createApp(env);
  const prepared = await exclusively(env.DATABASE_URL, "throughline:prepare", async (): Promise<Result<Prepared>> => {
    if (!isDurable(await readDurability(app.db))) {
      return refuse(
        "unavailable",
        "not_durable",
        "PostgreSQL must be writable with fsync on, or “saved” would not mean saved.",
      );
    }
    const secret = await bindSecret(app);
    if (!secret.ok) return secret;
    await recordDigits(app);
    await keepModelUse(app);
    const signIn = await ensureFirstAdministrator(app);
    await fillSampleShopOnce(app);
    return ok({ app, signIn });
  });
  if (!prepared.ok) await app.close();
  return prepared;
}

export async function startApp(): Promise<App> {
  const env = readEnvironment(process.env);
  const prepared = env.ok ? await prepare(env.value) : env;
  if (!prepared.ok) throw new Error(prepared.message);
  const { app } = prepared.value;
  const timer = setInterval(() => app.background("follow the clock", () => app.clock.follow(app.db)), CLOCK_EVERY_MS);
  app.stopping.addEventListener("abort", () => clearInterval(timer));
  // Otherwise the first buyer would wait for the models and the catalogue's names to load.
  await Promise.all([
    encoderStatus(app),
    speaking(await servedSpeech(app), () =>
      interpretLocally(app, "hello", { state: EMPTY_STATE, goals: [], turn: null }),
    ),
  ]);
  // Parsing the word lists later would hold up every request under way.
  for (const language of [ENGLISH, ...(await shopLanguages(app))]) dictionaryOf(language);
  if (app.env.WORKERS === "on") await startWorkers(app, CHORES);
  return app;
}

/** Starts this process's app, once however often it is called. A refusal is thrown as one sentence. */
export function boot(): Promise<App> {
  return provideApp(startApp);
}
