import { type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { exchanges, orders, refunds } from "@/drizzle/schema/orders";
import { formatMoney } from "@/lib/core/money";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import { actionInStaffWords } from "@/lib/core/vocabulary/goals-and-actions";
import type { Summary } from "@/lib/core/vocabulary/surfaces";
import { goodsInWords } from "@/lib/operations/goals-and-actions/in-words";
import { ORDER_OF_ACTION } from "@/lib/operations/goals-and-actions/list-actions";
import type { Ctx } from "@/lib/platform/context";

export type Confirmed = {
  id: string;
  kind: string;
  status: ActionStatus;
  proposedAt: number;
  summary: Summary;
  order: string | null;
  /** Whether it is a request on which staff have yet to decide. */
  undecided: boolean;
};

const UNDECIDED = sql`(exists (select from ${refunds} where action_id = a.id and status = 'requested')
  or exists (select from ${exchanges} where action_id = a.id and status = 'requested')
  or exists (select from ${orders} o where o.id = a.request ->> 'orderId' and o.status = 'placed' and a.status = 'completed'
    and case a.kind when 'cancel_order' then o.cancel_requested_at is not null
      when 'change_address' then o.requested_address is not null end))`;

/** Only so many of the latest are looked through for those that still wait. */
const LATEST = 20;

/** The actions with these ids, and those that were confirmed and still wait for staff or the store. */
export function readConfirmed(ctx: Ctx, conversationId: string, ids: string[]): Promise<Confirmed[]> {
  const theirs = (which: SQL): SQL =>
    sql`(select * from ${pendingActions} where conversation_id = ${conversationId} ${which})`;
  return ctx.db.execute<Confirmed>(sql`
    select a.id, a.kind, a.status, a.proposed_at as "proposedAt", a.summary, ${ORDER_OF_ACTION} as "order", ${UNDECIDED} as undecided
    from (${theirs(sql`and id in ${["", ...ids]}`)} union ${theirs(sql`order by created_at desc limit ${LATEST}`)}) a`);
}

export function waits({ status, undecided }: Confirmed): boolean {
  return undecided || status === "submitted";
}

/** Such as "the refund request for order 1001". */
export function nameOf({ kind, order }: Confirmed): string {
  return `the ${actionInStaffWords(kind).toLowerCase()}${order ? ` for order ${order}` : ""}`;
}

/** Such as ": 2 × Mug, $24.00". A seller's summaries may hold a customer's details, so only lines with a quantity are named. */
export function contentsOf({ summary: { lines, totalMinor, currency } }: Confirmed): string {
  const goods = goodsInWords(lines.flatMap(({ label, quantity }) => (quantity ? { title: label, quantity } : [])));
  const parts = [goods, totalMinor ? formatMoney(totalMinor, currency) : ""].filter(Boolean);
  return parts.length > 0 ? `: ${parts.join(", ")}` : "";
}
