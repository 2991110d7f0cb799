import { expect, onTestFinished, test } from "vitest";
import { staffMembers } from "@/drizzle/schema/identity";
import { countMigrations } from "@/lib/cli/postgres/inspect";
import { readEnvironment } from "@/lib/platform/settings/environment";
import { createDatabase } from "@/lib/testing/database";
import { mustSucceed } from "@/lib/testing/shop";
import { prepare } from "./boot";

test("replicas that start together migrate once and make one administrator; one with another secret is refused", async () => {
  const database = await createDatabase({ migrated: false });
  onTestFinished(database.drop);
  const env = mustSucceed(
    readEnvironment({ DATABASE_URL: database.url, APP_SECRET: "a".repeat(32), PUBLIC_URL: "http://127.0.0.1:3000" }),
  );
  const replicas = (await Promise.all([prepare(env), prepare(env), prepare(env)])).map(mustSucceed);
  for (const { app } of replicas) onTestFinished(() => app.close());

  expect(await countMigrations(database.url)).toMatchObject({ pending: 0 });
  const told = replicas.flatMap(({ signIn }) => signIn ?? []);
  expect(told).toHaveLength(1);
  expect(await replicas[0]!.app.db.select().from(staffMembers)).toMatchObject([{ email: told[0]!.email }]);
  expect(await prepare({ ...env, APP_SECRET: "b".repeat(32) })).toMatchObject({ ok: false, code: "wrong_secret" });
});
