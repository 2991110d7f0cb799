import { sql } from "drizzle-orm";
import { conversationStates, type DecisionDetail, decisions, toolRuns } from "@/drizzle/schema/assistant";
import { products } from "@/drizzle/schema/catalog";
import { orders } from "@/drizzle/schema/orders";
import type { StoreAnswer } from "@/lib/core/vocabulary/articles";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import type { Failure } from "@/lib/core/vocabulary/failures";
import type { Goal } from "@/lib/core/vocabulary/goals";
import type { State } from "@/lib/core/vocabulary/state";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { ToolName, WriteName } from "@/lib/engine/flow";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";

/** What a summary needs of a decision. `goals` are those that the turn found open, and `state` is as it left it. */
export type Decided = Pick<DecisionDetail, "trigger" | "commands" | "changedGoals"> & {
  position: number;
  session: number;
  failure: Failure | null;
  goals: Goal[];
  state: Partial<Pick<State, "constraints" | "order">>;
  tools: (ToolName | WriteName)[];
  /** The title of the product in hand. */
  product: string | null;
  /** Where an answer about the shop came from, the rule that called on staff, and the order that a signal was about. */
  source: StoreAnswer["source"] | null;
  rule: string | null;
  signalled: string | null;
};

/** A signal's turn has no `message`. */
export type Turn = Decided & { message?: EventRow; reply?: EventRow };

/** The decisions behind these events, oldest first. Where they have none, the one before them says what stands open. */
export async function readDecided(ctx: Ctx, conversationId: string, events: readonly EventRow[]): Promise<Decided[]> {
  const inputs = events.map(({ position, replyTo }) => replyTo ?? position);
  const ofRuns = sql`from ${toolRuns} r where r.conversation_id = d.conversation_id and r.position = d.position`;
  return ctx.db.execute<Decided>(sql`
    select d.position, d.session, d.failure, d.detail -> 'trigger' as trigger, d.detail -> 'commands' as commands,
      d.detail -> 'changedGoals' as "changedGoals", d.detail #> '{scene,goals}' as goals,
      jsonb_strip_nulls(jsonb_build_object('constraints', s.state -> 'constraints', 'order', s.state -> 'order')) as state,
      array(select r.tool ${ofRuns}) as tools,
      (select title from ${products} where id = s.state #>> '{selected,productId}') as product,
      (select r.exchange #> '{output,answers,0,source}' ${ofRuns} and r.tool = 'find_store_answers' limit 1) as source,
      (select r.exchange #>> '{input,rule}' ${ofRuns} and r.tool = 'open_case' limit 1) as rule,
      (select number from ${orders} where id = d.detail #>> '{trigger,signal,orderId}') as signalled
    from ${decisions} d left join ${conversationStates} s on s.conversation_id = d.conversation_id and s.version = d.next_state
    where d.conversation_id = ${conversationId} and d.detail is not null and d.position <= ${events.at(-1)?.position ?? 0}
      and d.position >= coalesce((select max(position) from ${decisions}
        where conversation_id = ${conversationId} and position <= ${Math.min(...inputs)}), 0)
    order by d.position`);
}

export function turnsIn(events: readonly EventRow[], decided: readonly Decided[]): Turn[] {
  return decided.flatMap((each) => {
    const message = events.find(({ position }) => position === each.position);
    const reply = events.find(({ replyTo }) => replyTo === each.position);
    return message || reply ? { ...each, message, reply } : [];
  });
}

export function commandIn<Type extends Command["type"]>(turn: Turn, ...types: Type[]): CommandOf<Type> | undefined {
  return turn.commands.findLast((command): command is CommandOf<Type> => types.includes(command.type as Type));
}

export function surfaceIn<Kind extends Surface["kind"]>({ reply }: Turn, kind: Kind): SurfaceOf<Kind> | undefined {
  return reply?.body.surfaces?.findLast((surface): surface is SurfaceOf<Kind> => surface.kind === kind);
}
