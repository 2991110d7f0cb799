import { sql } from "drizzle-orm";
import type { Ctx } from "@/lib/platform/context";
import type { Check } from "./check";
import { RECORD_CHECKS } from "./record-checks";
import { STUCK_CHECKS } from "./stuck-checks";
import { TOLD_CHECKS } from "./told-checks";

const CHECKS: Record<string, Check> = { ...RECORD_CHECKS, ...TOLD_CHECKS, ...STUCK_CHECKS };

type Found = { key: string; orderId: string | null; number: string | null; conversationId: string | null };
export type Mismatch = Found & Pick<Check, "invariant" | "what"> & { check: string };

/** Reads and changes nothing, and is right while the shop is busy. `since` limits it to orders changed from then on. */
export async function findMismatches(ctx: Ctx, since = new Date(0)): Promise<Mismatch[]> {
  const mismatches: Mismatch[] = [];
  for (const [check, { invariant, what, find }] of Object.entries(CHECKS)) {
    const rows = await ctx.db.execute<Found>(sql`
      select found.key, found.order_id as "orderId", orders.number, found.conversation_id as "conversationId"
      from (${find({ since, now: ctx.now() })}) found left join orders on orders.id = found.order_id
      order by found.key`);
    for (const row of rows) mismatches.push({ check, invariant, what, ...row });
  }
  return mismatches;
}
