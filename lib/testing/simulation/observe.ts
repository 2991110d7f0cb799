import { sql } from "drizzle-orm";
import { present } from "@/lib/core/result";
import type { ActionStatus } from "@/lib/core/vocabulary/action";
import type { Paused } from "@/lib/core/vocabulary/subjects";
import type { Ctx } from "@/lib/platform/context";
import { sqlStatement } from "@/lib/platform/db/statement";

/** The shop between two steps. It is read from the tables directly, so that a fault in the product's reads shows. */
export type Seen = {
  conversations: { id: string; isUnanswered: boolean; closed: boolean; cart: string | null }[];
  cases: { id: string; conversationId: string | null; hold: string | null; paused: string[] }[];
  actions: {
    id: string;
    conversationId: string;
    status: ActionStatus;
    digest: string;
    orderId: string | null;
    totalMinor: number | null;
  }[];
  orders: {
    id: string;
    number: string;
    conversationId: string;
    actionId: string;
    totalMinor: number;
    prices: Record<string, number>;
  }[];
  refunds: string[];
  exchanges: string[];
  prices: Record<string, number>;
  /** The latest of each conversation. `sawPaused` and `commands` are null once erased. */
  turns: {
    conversationId: string;
    position: number;
    isMessage: boolean;
    sawPaused: Paused | null;
    commands: object[] | null;
    confirms: { actionId: string; digest: string } | null;
    inTime: boolean | null;
  }[];
};

const select = sqlStatement<Record<string, never>, Seen>(
  () => sql`select
    array(select json_build_object('id', id, 'isUnanswered', last_input > answered, 'closed', closed, 'cart', (
        select string_agg(variant_id || quantity, ' ' order by variant_id) from cart_lines where buyer_id = c.buyer_id))
      from conversations c order by id) as conversations,
    array(select json_build_object('id', id, 'conversationId', conversation_id, 'hold', hold, 'paused', array(
        select subject_id from case_subjects where case_id = k.id and paused order by 1))
      from cases k where status <> 'resolved' order by number) as cases,
    array(select json_build_object('id', id, 'conversationId', conversation_id, 'status', status, 'digest', digest,
        'orderId', request -> 'orderId', 'totalMinor', summary -> 'totalMinor')
      from pending_actions order by created_at, id) as actions,
    array(select json_build_object('id', id, 'number', number, 'conversationId', conversation_id, 'actionId', action_id,
        'totalMinor', total_minor, 'prices', (select json_object_agg(variant_id, unit_minor) from order_lines where order_id = o.id))
      from orders o order by number) as orders,
    array(select id from refunds order by requested_at, id) as refunds,
    array(select id from exchanges order by requested_at, id) as exchanges,
    (select json_object_agg(id, price_minor order by sku) from variants) as prices,
    array(select json_build_object('conversationId', c.id, 'position', d.position, 'isMessage', e.kind = 'message',
        'sawPaused', detail #> '{scene,paused}', 'commands', detail -> 'commands', 'confirms', body #> '{input,confirm}',
        'inTime', (select e.at <= expires_at from pending_actions where id = body #>> '{input,confirm,actionId}'))
      from conversations c
        join conversation_decisions d on (d.conversation_id, d.position) = (c.id, c.answered)
        join events e on (e.conversation_id, e.position) = (c.id, c.answered)
      order by c.id) as turns`,
);

export async function observe(ctx: Ctx): Promise<Seen> {
  return present((await select(ctx.db, {}))[0], "the shop");
}
