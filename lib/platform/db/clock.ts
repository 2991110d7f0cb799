import { sql } from "drizzle-orm";
import type { Database } from "./connect";

export type Clock = { now(): Date; follow(db: Database): Promise<void> };

/** A reading that took longer says too little about when the database looked at its clock. */
const TRUSTED_ROUND_TRIP_MS = 250;

/** The database's clock, kept by measuring its distance from ours, so that reading it costs no query. */
export function createClock(): Clock {
  let offsetMs = 0;
  return {
    now: () => new Date(Date.now() + offsetMs),
    async follow(db) {
      const askedAt = Date.now();
      const [row] = await db.execute<{ ms: number }>(
        sql`select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms`,
      );
      const answeredAt = Date.now();
      if (!row || answeredAt - askedAt > TRUSTED_ROUND_TRIP_MS) return;
      // Move only as far as the reading proves, so that noise never makes time jitter.
      offsetMs = Math.round(Math.min(Math.max(offsetMs, row.ms - answeredAt - 1), row.ms - askedAt + 1));
    },
  };
}
