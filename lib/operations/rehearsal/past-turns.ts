import { and, desc, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { conversationStates, decisions, toolRuns } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import type { ActionRow } from "@/lib/actions/machine";
import { cartOf } from "@/lib/commerce/cart/queries";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { LIMITS } from "@/lib/core/limits";
import type { ActionVerdict } from "@/lib/core/vocabulary/action";
import type { Cart, CartLine } from "@/lib/core/vocabulary/catalog";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { EMPTY_STATE, stateSchema } from "@/lib/core/vocabulary/state";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";
import type { Loaded } from "@/lib/engine/load";
import { EVENT_COLUMNS } from "@/lib/journal/form-values";
import type { Ctx } from "@/lib/platform/context";
import { jsonObject } from "@/lib/platform/db/statement";

/** An input with all that the record has of the moment when it was answered. `settled` is what a confirmation came to. */
export type PastTurn = Pick<Loaded, "actor" | "input" | "cart" | "actions"> & {
  scene: Scene;
  settled: ActionVerdict | null;
  recorded: { commands: Command[]; toolInputs: unknown; failed: boolean; soughtArticle: boolean };
};

/** Typed messages are looked for among this many turns, so a history of buttons or of erased turns is not read whole. */
const TURNS_SEARCHED = 50 * LIMITS.rehearsedMessages;
/** The cart that a buyer had is looked for this many events back. */
const EARLIER_EVENTS = 100;

/** The latest first. */
export function latestTyped(ctx: Ctx): Promise<MessageAddress[]> {
  const { conversationId, position, at } = decisions;
  const latest = ctx.db
    .select({ conversationId, position, at })
    .from(decisions)
    .orderBy(desc(at))
    .limit(TURNS_SEARCHED)
    .as("latest");
  // A scalar subquery is run row by row until there are enough, where a join could be planned as a scan of the journal.
  const isTyped = sql`(select e.body -> 'input' ? 'text' and d.detail is not null
    from ${events} e join ${decisions} d using (conversation_id, position)
    where e.conversation_id = latest.conversation_id and e.position = latest.position)`;
  return ctx.db
    .select({ conversationId: latest.conversationId, position: latest.position })
    .from(latest)
    .where(isTyped)
    .orderBy(desc(latest.at))
    .limit(LIMITS.rehearsedMessages);
}

/** For a `from` clause, as `wanted`. */
function addressRows(addresses: readonly MessageAddress[]): SQL {
  const [ids, positions] = [addresses.map((each) => each.conversationId), addresses.map((each) => each.position)];
  return sql`unnest(${sql.param(ids)}::text[], ${sql.param(positions)}::int[]) as wanted (conversation_id, position)`;
}

export function keyOf({ conversationId, position }: MessageAddress): string {
  return `${conversationId} ${position}`;
}

/** A cart's own rows keep no history. But it is shown whenever it changes, and emptied by an order. */
const CART_THEN = sql<CartLine[] | null>`(
  select shown.lines from (
    select e.at, jsonb_path_query_first(e.body, '$.surfaces[*] ? (@.kind == "cart").lines') as lines from ${events} e
    where e.conversation_id = wanted.conversation_id and e.reply_to < wanted.position
      and e.position > wanted.position - ${EARLIER_EVENTS} and e.position <= coalesce(${decisions.replyPosition}, wanted.position)
      and e.body -> 'surfaces' @> '[{"kind": "cart"}]'
    order by e.position desc limit 1
  ) shown
  where not exists (
    select from ${orders} o
    where o.conversation_id = wanted.conversation_id and o.placed_at > shown.at and o.placed_at < (${decisions.detail} #>> '{scene,now}')::timestamptz))`;

const FROM_ITS_RUNS = sql`from ${toolRuns} r where r.conversation_id = wanted.conversation_id and r.position = wanted.position`;

const SETTLED = sql<ActionVerdict | null>`(select r.exchange -> 'output' ${FROM_ITS_RUNS} and r.tool = 'settle_action' limit 1)`;

const RECORDED = jsonObject({
  commands: sql`${decisions.detail} -> 'commands'`,
  toolInputs: sql`(select json_agg(r.exchange -> 'input') ${FROM_ITS_RUNS})`,
  failed: isNotNull(decisions.failure),
  soughtArticle: sql`exists (select ${FROM_ITS_RUNS} and r.tool in ('find_store_answers', 'word_answer'))`,
});

/** At today's prices and stock, as the rest of the catalogue is. */
async function cartMaker(ctx: Ctx, all: CartLine[]): Promise<(lines: CartLine[]) => Cart> {
  const variants = await readVariants(ctx, [...new Set(all.map(({ variantId }) => variantId))]);
  const currency = await readCurrency(ctx);
  const lineOf = ({ variantId, quantity }: CartLine): Cart["lines"] =>
    variants
      .filter((variant) => variant.variantId === variantId)
      .map(({ priceMinor, compareAtMinor: _, ...variant }) => ({
        ...variant,
        ...{ quantity, unitMinor: priceMinor, seenUnitMinor: priceMinor },
      }));
  return (lines) => cartOf(lines.flatMap(lineOf), currency);
}

async function reopenedActions(ctx: Ctx, ids: string[]): Promise<ActionRow[]> {
  const rows = await ctx.db.select().from(pendingActions).where(inArray(pendingActions.id, ids));
  return rows.map((row) => ({ ...row, status: "pending", outcome: null, changes: null, reason: null }));
}

/** In the order given, without any that erasure has taken. */
export async function readPastTurns(ctx: Ctx, addresses: readonly MessageAddress[]): Promise<PastTurn[]> {
  const isWanted = (table: typeof events | typeof decisions): SQL =>
    sql`${table.conversationId} = wanted.conversation_id and ${table.position} = wanted.position`;
  const rows = await ctx.db
    .select({
      input: EVENT_COLUMNS,
      buyerId: conversations.buyerId,
      scene: sql<Omit<Scene, "state">>`${decisions.detail} -> 'scene'`,
      state: conversationStates.state,
      lines: CART_THEN,
      settled: SETTLED,
      recorded: sql<PastTurn["recorded"]>`${RECORDED}`,
    })
    .from(events)
    .innerJoin(addressRows(addresses), isWanted(events))
    .innerJoin(decisions, and(isWanted(decisions), isNotNull(decisions.detail)))
    .innerJoin(conversations, eq(conversations.id, events.conversationId))
    .leftJoin(
      conversationStates,
      and(
        eq(conversationStates.conversationId, events.conversationId),
        eq(conversationStates.version, decisions.previousState),
      ),
    );
  const cartWith = await cartMaker(
    ctx,
    rows.flatMap(({ lines }) => lines ?? []),
  );
  const actions = await reopenedActions(
    ctx,
    rows.flatMap(({ scene }) => scene.pending.map(({ actionId }) => actionId)),
  );
  const byKey = new Map(rows.map((row) => [keyOf(row.input), row]));
  return addresses
    .flatMap((address) => byKey.get(keyOf(address)) ?? [])
    .map(({ input, buyerId, scene, state, lines, settled, recorded }) => ({
      ...{ input, settled, recorded },
      actor: { buyerId, channel: scene.channel, conversationId: input.conversationId, session: input.session },
      scene: { ...scene, state: state ? stateSchema.parse(state) : EMPTY_STATE },
      cart: cartWith(lines ?? []),
      actions: scene.pending.flatMap(({ actionId }) => actions.filter(({ id }) => id === actionId)),
    }));
}
