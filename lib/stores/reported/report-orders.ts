import { and, eq, inArray, sql } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { completeOrders } from "@/lib/commerce/orders/queries/read-order";
import type { OrderReport, ReportTallies } from "@/lib/core/contracts/external-orders";
import { LIMITS } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { sourcesThatCan } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { insertReported } from "./insert-reported";
import { type ReportedOrder, reportedOrder } from "./reported-order";
import { updateReported } from "./update-reported";

type Outcome = keyof ReportTallies;

async function writeBatch(tx: Tx, reports: ReportedOrder[]): Promise<Outcome[]> {
  // An order that is read live from a connected store has no use for a report.
  const live = await tx.db
    .select({ numberKey: orders.numberKey })
    .from(orders)
    .where(
      and(
        inArray(orders.source, sourcesThatCan("connected")),
        inArray(
          orders.numberKey,
          reports.map(({ numberKey }) => numberKey),
        ),
      ),
    );
  const batch = reports.filter((report) => !live.some(({ numberKey }) => numberKey === report.numberKey));
  const created = await insertReported(tx, batch);
  const known = new Map(batch.filter(({ numberKey }) => !created.has(numberKey)).map((each) => [each.numberKey, each]));
  const rows = await tx.db
    .select()
    .from(orders)
    .where(and(eq(orders.source, "external"), inArray(orders.numberKey, [...known.keys()])))
    .orderBy(orders.id)
    .for("no key update");
  const outcomes: Outcome[] = [
    ...Array(created.size).fill("created"),
    ...Array(reports.length - batch.length).fill("stale"),
  ];
  const confirmed = [];
  for (const order of await completeOrders(tx, rows)) {
    const reported = present(known.get(order.numberKey), "its report");
    const outcome = await updateReported(tx, order, reported);
    if (outcome === "unchanged") confirmed.push({ id: order.id, at: reported.reportedAt });
    outcomes.push(outcome);
  }
  // Buyers are told how fresh a status is, so a report that changes nothing still counts.
  await tx.db.execute(sql`
    update ${orders} set updated_at = report.at
    from json_to_recordset(${JSON.stringify(confirmed)}) as report(id text, at timestamptz)
    where ${orders.id} = report.id`);
  publish(tx, "orders");
  return outcomes;
}

/** Each number must be listed once. It commits in batches, and sending the same reports again changes nothing. */
export async function reportOrders(app: Ctx, staff: Staff, reports: OrderReport[]): Promise<ReportTallies> {
  const { currency } = await readFreshSetting(app, shopSetting);
  const tallies = { created: 0, updated: 0, unchanged: 0, stale: 0 };
  for (let from = 0; from < reports.length; from += LIMITS.pageItems) {
    const batch = reports.slice(from, from + LIMITS.pageItems).map((each) => reportedOrder(app, each, currency));
    const outcomes = await transact(app, async (tx) => {
      const written = await writeBatch(tx, batch);
      const changed = written.filter((outcome) => outcome === "created" || outcome === "updated").length;
      if (changed > 0) await audit(tx, staff, "order.report", "external", { orders: changed });
      return written;
    });
    for (const outcome of outcomes) tallies[outcome] += 1;
  }
  return tallies;
}
