import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { runClient } from "@/lib/cli/postgres/dump";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { Confirmation } from "@/lib/testing/buyer";
import { createDatabase, type TestDatabase } from "@/lib/testing/database";

/** What a buyer's browser holds, and the words of every event that it had been shown. */
export type KeptChat = { id: string; token: string; shown: (string | null)[] };

export type KeptAction = Pick<Confirmation, "actionId" | "digest" | "totalMinor">;

/** What people held when a dump was made. Dumps are never made again, so a field added here must be optional. */
export type Keepsakes = {
  madeAt: string;
  secret: string;
  admin: { staff: Staff; key: string };
  checkingOut: KeptChat & { action: KeptAction };
  paid: KeptChat & { orderNumber: string };
  held: KeptChat;
  seller: KeptChat;
  /** Since 0.2.0. */
  afterSale?: Record<"editing" | "exchanging" | "returning", KeptChat & { action: KeptAction; orderId: string }> & {
    exchanged: KeptChat & { exchangeId: string };
    watching: KeptChat;
  };
  /** Since 0.2.0: what the owner taught and worded, and a buyer who speaks Spanish. */
  taught?: { phrase: string; synonym: string; question: string; answer: string; thanks: string; spanish: KeptChat };
};

export function pathOf(version: string, extension: "sql" | "json" | "replay.json"): string {
  return join(import.meta.dirname, `${version}.${extension}`);
}

export function dumpedVersions(): string[] {
  return readdirSync(import.meta.dirname).flatMap((name) => /^(.+)\.sql$/.exec(name)?.[1] ?? []);
}

export async function writeDump(version: string, url: string, keepsakes: Keepsakes): Promise<void> {
  const file = pathOf(version, "sql");
  const plain = ["--rows-per-insert=100", "--no-owner", "--no-privileges", "--no-comments"];
  await runClient("pg_dump", url, [...plain, `--file=${file}`]);
  // Without psql's own commands, any client can run it.
  writeFileSync(file, readFileSync(file, "utf8").replace(/^(\\(un)?restrict .*|--( .*)?|)\n/gm, ""));
  writeFileSync(pathOf(version, "json"), `${JSON.stringify(keepsakes, null, 2)}\n`);
}

/** The database as that version left it, and the hashes of the migrations that it had applied. */
export async function restoreDump(
  version: string,
): Promise<{ database: TestDatabase; keepsakes: Keepsakes; migrations: string[] }> {
  const database = await createDatabase({ migrated: false });
  const sql = postgres(database.url, { max: 1, onnotice: () => {} });
  try {
    await sql.file(pathOf(version, "sql"));
    const applied = await sql<{ hash: string }[]>`select hash from drizzle.__drizzle_migrations order by id`;
    const keepsakes: Keepsakes = JSON.parse(readFileSync(pathOf(version, "json"), "utf8"));
    return { database, keepsakes, migrations: applied.map(({ hash }) => hash) };
  } finally {
    await sql.end();
  }
}
