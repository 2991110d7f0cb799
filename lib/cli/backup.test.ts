import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { prepare } from "@/lib/server/boot";
import { bindSecret } from "@/lib/server/secret";
import { createDatabase } from "@/lib/testing/database";
import { PRODUCTS } from "@/lib/testing/products";
import { mustSucceed, openSharedShop } from "@/lib/testing/shop";
import { backUp, restore } from "./backup";
import { describeServer } from "./postgres/inspect";
import { appSecretPath, keepSecret, newSecret, readSecret } from "./secrets";
import { resolveSettings } from "./settings";

const scratch = mkdtempSync(join(tmpdir(), "throughline-backup-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const settingsIn = (name: string, more = {}) =>
  resolveSettings({ DATA_DIR: join(scratch, name), SAMPLE_DATA: "0", ...more });

const shop = await openSharedShop();
const { DATABASE_URL, APP_SECRET } = shop.app.env;
await bindSecret(shop.app);
keepSecret(appSecretPath(join(scratch, "original")), APP_SECRET);
const buyer = await shop.buyer({ [PRODUCTS[0]!.variants[0]!.sku!]: 1 });
const action = await buyer.checkOut();
const folder = join(scratch, "backup");
await backUp(folder, settingsIn("original"), DATABASE_URL);

async function emptyDatabase() {
  const database = await createDatabase({ migrated: false });
  onTestFinished(database.drop);
  return database.url;
}

test("a restored shop has the same conversations and secret, and an open action still confirms", async () => {
  const url = await emptyDatabase();
  const settings = settingsIn("restored");
  await restore(folder, settings, url);
  const secret = readSecret(appSecretPath(settings.dataDir))!;
  expect(secret).toBe(APP_SECRET);

  const { app } = mustSucceed(await prepare({ ...settings.env, DATABASE_URL: url, APP_SECRET: secret }));
  onTestFinished(app.close);
  const returning = buyer.through(app);
  expect(await returning.events()).toEqual(await buyer.events());
  expect((await returning.confirm(action)).surface("order")?.totalMinor).toBe(action.totalMinor);
  expect(await shop.list("orders", buyer)).toEqual([]);
});

test("a backup is private, and never replaces another", async () => {
  expect(statSync(folder).mode & 0o077).toBe(0);
  await expect(backUp(folder, settingsIn("original"), DATABASE_URL)).rejects.toThrow(/already exists/);
});

test("a backup with a secret that would not open it is not written", async () => {
  const target = join(scratch, "useless");
  const settings = settingsIn("original", { APP_SECRET: newSecret() });
  await expect(backUp(target, settings, DATABASE_URL)).rejects.toThrow(/APP_SECRET is not the one/);
  expect(existsSync(target)).toBe(false);
});

test("a restore refuses a database that is in use, and a configured secret that differs", async () => {
  await expect(restore(folder, settingsIn("other"), DATABASE_URL)).rejects.toThrow(/is not empty/);
  const settings = settingsIn("other", { APP_SECRET: newSecret() });
  await expect(restore(folder, settings, await emptyDatabase())).rejects.toThrow(/not this backup's secret/);
});

test("a dump that was cut short restores nothing, and a secret that a restore replaces is kept", async () => {
  const damaged = join(scratch, "damaged");
  cpSync(folder, damaged, { recursive: true });
  truncateSync(join(damaged, "database.dump"), statSync(join(folder, "database.dump")).size - 200);
  const url = await emptyDatabase();
  const settings = settingsIn("used");
  const earlier = keepSecret(appSecretPath(settings.dataDir));
  await expect(restore(damaged, settings, url)).rejects.toThrow(/pg_restore failed/);
  expect((await describeServer(url)).tables).toBe(0);

  await restore(folder, settings, url);
  const kept = readdirSync(settings.dataDir)
    .sort()
    .map((name) => readSecret(join(settings.dataDir, name)));
  expect(kept).toEqual([APP_SECRET, earlier]);
});
