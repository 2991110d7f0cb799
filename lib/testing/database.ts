import { createHash, randomUUID } from "node:crypto";
import { readMigrationFiles } from "drizzle-orm/migrator";
import postgres from "postgres";
import { present } from "@/lib/core/result";
import { exclusively, MIGRATIONS_FOLDER, migrate } from "@/lib/platform/db/migrate";

function serverUrl(): string {
  return present(process.env.TEST_DATABASE_URL, "TEST_DATABASE_URL");
}

function urlOf(name: string): string {
  return serverUrl().replace(/^(\w+:\/\/[^/?]*)(\/[^?]*)?/, `$1/${name}`);
}

let template: Promise<string> | undefined;

/** A migrated database to copy, named after its migrations so that a stale one is never used. */
function makeTemplate(): Promise<string> {
  const hashes = readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ hash }) => hash);
  const name = `template_${createHash("sha256").update(hashes.join()).digest("hex").slice(0, 16)}`;
  return exclusively(serverUrl(), name, async (sql) => {
    if ((await sql`select from pg_database where datname = ${name}`).length > 0) return name;
    const draft = `${name}_draft`;
    await sql`drop database if exists ${sql(draft)} with (force)`;
    await sql`create database ${sql(draft)}`;
    await migrate(urlOf(draft));
    await sql`alter database ${sql(draft)} rename to ${sql(name)}`;
    return name;
  });
}

async function administer(statement: (sql: postgres.Sql) => Promise<unknown>): Promise<void> {
  const sql = postgres(serverUrl(), { max: 1, onnotice: () => {} });
  await statement(sql).finally(() => sql.end());
}

export type TestDatabase = { url: string; drop(): Promise<void> };

export async function createDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  template ??= makeTemplate();
  const source = migrated ? await template : "template0";
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await administer((sql) => sql`create database ${sql(name)} template ${sql(source)}`);
  return { url: urlOf(name), drop: () => administer((sql) => sql`drop database ${sql(name)} with (force)`) };
}
