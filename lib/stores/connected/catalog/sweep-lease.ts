import { and, eq, isNotNull, isNull, lte, or } from "drizzle-orm";
import { storeConnections } from "@/drizzle/schema/stores";
import { type Ctx, later } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { ConnectionRow } from "@/lib/stores/connected/connection";

/** How long a killed process can hold up the sweep. A page may take longer, so the lease is renewed on a timer. */
export const SWEEP_LEASE_MS = 15_000;

/** The lease was taken over, or the store was disconnected. */
export class LeaseLost extends Error {
  override name = "LeaseLost";
}

/** One process's right to sweep. `row` is as it was last saved. */
export class SweepLease {
  private readonly timer: NodeJS.Timeout;

  private constructor(
    private readonly app: Ctx,
    private readonly token: string,
    public row: ConnectionRow,
  ) {
    // A renewal that fails is found out at the next save.
    const renew = (): void => void this.update({ leaseUntil: later(app.now(), SWEEP_LEASE_MS) }).catch(() => {});
    this.timer = setInterval(renew, SWEEP_LEASE_MS / 3).unref();
  }

  /** Null unless a sweep is due or unfinished, and free to be taken. */
  static async claim(app: Ctx, key: string): Promise<SweepLease | null> {
    const { leaseUntil, sweep, sweepDueAt, wholeWanted } = storeConnections;
    const [now, leaseToken] = [app.now(), app.newId("lease")];
    const [row] = await app.db
      .update(storeConnections)
      .set({ leaseToken, leaseUntil: later(now, SWEEP_LEASE_MS) })
      .where(
        and(
          eq(storeConnections.key, key),
          or(isNull(leaseUntil), lte(leaseUntil, now)),
          or(isNotNull(sweep), wholeWanted, lte(sweepDueAt, now)),
        ),
      )
      .returning();
    return row ? new SweepLease(app, leaseToken, row) : null;
  }

  private update(fields: Partial<ConnectionRow>): Promise<ConnectionRow[]> {
    return this.app.db
      .update(storeConnections)
      .set(fields)
      .where(and(eq(storeConnections.key, this.row.key), eq(storeConnections.leaseToken, this.token)))
      .returning()
      .execute();
  }

  async save(fields: Partial<ConnectionRow>): Promise<void> {
    const [row] = await this.update(fields);
    if (!row) throw new LeaseLost();
    this.row = row;
    publish(this.app, "store");
  }

  /** A `leaseUntil` among the fields is a pause. */
  async release(fields: Partial<ConnectionRow> = {}): Promise<void> {
    clearInterval(this.timer);
    await this.update({ leaseToken: null, leaseUntil: null, ...fields });
  }
}
