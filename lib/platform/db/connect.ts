import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres from "postgres";

export type Database = PgDatabase<PostgresJsQueryResultHKT>;
export type Pool = { db: Database; client: postgres.Sql };

export const CASING = { casing: "snake_case" } as const;

/** Sent when each connection opens, so they hold whatever the server's defaults are. */
export const SESSION = {
  application_name: "throughline",
  synchronous_commit: "on",
  TimeZone: "UTC",
  lock_timeout: 5_000,
  statement_timeout: 20_000,
  idle_in_transaction_session_timeout: 20_000,
  // Compiling costs more than any of our queries takes to run.
  jit: "off",
};

export function connect(url: string, max: number): Pool {
  const client = postgres(url, {
    max,
    connection: SESSION,
    connect_timeout: 5,
    // A buyer is better served by a quick "not saved yet" than by a long wait.
    queue_timeout: 8,
    backoff: () => 0.2,
    onnotice: () => {},
  });
  return { client, db: drizzle(client, CASING) };
}
