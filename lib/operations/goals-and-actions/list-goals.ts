import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { conversationStates, decisions, goals } from "@/drizzle/schema/assistant";
import { products } from "@/drizzle/schema/catalog";
import { conversations, events } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { productDrafts } from "@/drizzle/schema/sellers";
import { caseSubjects } from "@/drizzle/schema/support";
import { cartOf, cartRows } from "@/lib/commerce/cart/queries";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { withFullTitle } from "@/lib/commerce/catalog/queries/variants";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { GoalRow, listGoalsContract } from "@/lib/core/contracts/goals";
import { ruleLabel } from "@/lib/core/vocabulary/cases";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import { OPEN_GOAL_STATUSES, SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import type { CaseLink } from "@/lib/core/vocabulary/goals-and-actions";
import type { State } from "@/lib/core/vocabulary/state";
import { namedBuyer } from "@/lib/identity/pseudonym";
import { redactRows } from "@/lib/operations/trace/redactors";
import { type Ctx, later } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { redactFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { CASE_LINK, ofCaseSince } from "./case-link";
import { goodsInWords, orderOfTask, PRODUCT_STEPS, searchedBy, searchInWords } from "./in-words";
import { goalLapse, ofLatestAction, shownStatus } from "./lapses";
import { CART_GOALS } from "./totals";

const g = alias(goals, "g");
const parents = alias(goals, "parents");

type Order = { number: string; totalMinor: number; currency: string };

const ORDER = sql`json_build_object('number', o.number, 'totalMinor', o.total_minor, 'currency', o.currency)`;
const AS_LEFT = sql`from ${decisions} d join ${conversationStates} s on s.conversation_id = d.conversation_id and s.version = d.next_state
  where d.conversation_id = g.conversation_id and d.position = g.touched_at`;
const ofItsCase = <Value>(value: SQL): SQL<Value | null> => ofCaseSince(value, g.conversationId, g.createdAt);

/** What a goal may be about. */
const SUBJECTS = {
  /** Those that its label, its blockers and its search may have been made of. */
  messages: sql<string[]>`array(select e.body ->> 'text' from ${events} e
    where e.conversation_id = g.conversation_id and e.position = any(array[g.opened_at, g.touched_at] || array(
      select jsonb_path_query(s.state, '$.constraints[*] ? (@.status == "active").setAt')::int ${AS_LEFT})))`,
  state: sql<Pick<State, "constraints" | "order"> | null>`(
    select json_build_object('constraints', s.state -> 'constraints', 'order', s.state -> 'order') ${AS_LEFT})`,
  cart: sql<Cart["lines"] | null>`case when g.kind in ${CART_GOALS} and g.status in ${OPEN_GOAL_STATUSES}
    then ${cartRows(conversations.buyerId)} end`,
  order: sql<Order | null>`case
    when g.kind in ${CART_GOALS} then (select ${ORDER} from ${orders} o
      where g.status = 'completed' and o.conversation_id = g.conversation_id
      order by abs(extract(epoch from o.placed_at - g.updated_at)) limit 1)
    when g.kind = ${SUPPORT_GOAL} then ${ofItsCase(sql`(select ${ORDER} from ${caseSubjects} s
      join ${orders} o on o.id = s.subject_id where s.case_id = k.id limit 1)`)}
    else (select ${ORDER} from ${orders} o where o.number_key = (
      select regexp_replace(upper(s.state #>> '{order,number}'), '[^[:alnum:]]', '', 'g') ${AS_LEFT}) limit 1) end`,
  product: sql<string | null>`(select p.title from ${products} p
    where g.checkpoint ->> 'step' in ${PRODUCT_STEPS} and p.id = g.checkpoint #>> '{references,0}')`,
  draft: sql<string | null>`(select coalesce(p.title, p.name) from ${productDrafts} p where p.id = g.key)`,
  rule: ofItsCase<string>(sql`k.rule`),
  proposedMinor: ofLatestAction(sql<number | null>`a.summary -> 'totalMinor'`),
};

type Subjects = { [Name in keyof typeof SUBJECTS]: (typeof SUBJECTS)[Name]["_"]["type"] };
type Stake = Pick<GoalRow, "about" | "valueMinor" | "currency">;

function stakeOf(goal: typeof goals.$inferSelect, subjects: Subjects, currency: string, redactor: Redactor): Stake {
  const { state, cart, order, product, draft, rule, proposedMinor } = subjects;
  const isAboutGoods = CART_GOALS.includes(goal.kind);
  const why = goal.kind === SUPPORT_GOAL && rule ? ruleLabel(rule) : "";
  if (order && (isAboutGoods || why || orderOfTask(goal.checkpoint.resume, state?.order)))
    return {
      about: [why, `Order ${order.number}`].filter(Boolean).join(" · "),
      valueMinor: order.totalMinor,
      currency: order.currency,
    };
  if (cart?.length) {
    const { lines, totalMinor } = cartOf(cart.map(withFullTitle), currency);
    return { about: goodsInWords(lines), valueMinor: totalMinor, currency };
  }
  const search = isAboutGoods && state ? searchInWords(searchedBy(state.constraints, goal.touchedAt), currency) : "";
  const about = why || product || redactor.redact(search ? `Looking for ${search}` : (draft ?? ""));
  return { about, valueMinor: isAboutGoods ? null : proposedMinor, currency };
}

export async function listGoals(ctx: Ctx, filter: QueryOf<typeof listGoalsContract>): Promise<Page<GoalRow>> {
  const { conversationId, status, kind, olderThanHours, cursor, limit } = filter;
  const stored = status === "open" ? OPEN_GOAL_STATUSES : status === "paused" ? [status, "active" as const] : [status];
  const rows = await ctx.db
    .select({
      ...{ goal: g, buyerId: conversations.buyerId, parentKind: parents.kind, ...SUBJECTS },
      ...{ status: shownStatus(ctx), lapse: goalLapse(ctx), case: ofItsCase<CaseLink>(CASE_LINK) },
    })
    .from(g)
    .innerJoin(conversations, eq(conversations.id, g.conversationId))
    .leftJoin(parents, eq(parents.id, g.parentId))
    .where(
      and(
        conversationId === undefined ? undefined : eq(g.conversationId, conversationId),
        status && sql`g.status in ${stored}`,
        status && status !== "open" ? eq(shownStatus(ctx), status) : undefined,
        kind ? eq(g.kind, kind) : undefined,
        olderThanHours ? lt(g.createdAt, later(ctx.now(), -olderThanHours * 3_600_000)) : undefined,
        pastCursor(cursor, "desc", [g.createdAt, "time"], [g.id, "text"]),
      ),
    )
    .orderBy(desc(g.createdAt), desc(g.id))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, ({ goal }) => [goal.createdAt, goal.id]);
  const currency = await readCurrency(ctx);
  const shown = await redactRows(ctx, items, {
    learn({ messages }, redactor) {
      for (const message of messages) redactor.learnFrom(message);
    },
    show: ({ goal, ...row }, redactor) => ({
      id: goal.id,
      conversationId: goal.conversationId,
      buyer: namedBuyer(row.buyerId),
      kind: goal.kind,
      status: row.status,
      lapse: row.lapse,
      case: row.case,
      parentId: goal.parentId,
      parentKind: row.parentKind,
      touchedAt: goal.touchedAt,
      createdAt: goal.createdAt.toISOString(),
      updatedAt: goal.updatedAt.toISOString(),
      ...stakeOf(goal, row, currency, redactor),
      ...redactFields(redactor, { label: goal.label, step: goal.checkpoint.step, blockers: goal.blockers }),
    }),
  });
  return { items: shown, next };
}
