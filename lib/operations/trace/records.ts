import { and, between, eq, inArray } from "drizzle-orm";
import { conversationStates, decisions, toolRuns } from "@/drizzle/schema/assistant";
import { events } from "@/drizzle/schema/journal";
import { EMPTY_STATE, type State } from "@/lib/core/vocabulary/state";
import type { Wording } from "@/lib/core/vocabulary/wordings";
import type { EventRow } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { readWordings } from "@/lib/platform/languages/wordings";

/** A decision with all that it refers to, unredacted. */
export type DecisionRecord = {
  decision: typeof decisions.$inferSelect;
  previousState: State;
  nextState: State;
  runs: (typeof toolRuns.$inferSelect)[];
  reply: EventRow | null;
  wordings: Wording[];
};

/** The decisions on a page of one conversation's events, by position. */
export async function readRecords(ctx: Ctx, page: EventRow[]): Promise<Map<number, DecisionRecord>> {
  const [first, last] = [page[0], page.at(-1)];
  if (!first || !last) return new Map();
  const { conversationId } = first;
  const rows = await ctx.db
    .select({ decision: decisions, reply: events })
    .from(decisions)
    .leftJoin(events, and(eq(events.conversationId, conversationId), eq(events.position, decisions.replyPosition)))
    .where(
      and(eq(decisions.conversationId, conversationId), between(decisions.position, first.position, last.position)),
    );
  const versions = new Set(rows.flatMap(({ decision }) => [decision.previousState, decision.nextState]));
  const [states, runs, wordings] = await Promise.all([
    ctx.db
      .select()
      .from(conversationStates)
      .where(
        and(eq(conversationStates.conversationId, conversationId), inArray(conversationStates.version, [...versions])),
      ),
    ctx.db
      .select()
      .from(toolRuns)
      .where(
        and(eq(toolRuns.conversationId, conversationId), between(toolRuns.position, first.position, last.position)),
      )
      .orderBy(toolRuns.position, toolRuns.number),
    readWordings(
      ctx,
      rows.flatMap(({ decision }) => decision.detail?.wordings ?? []),
    ),
  ]);
  const byVersion = new Map(states.map(({ version, state }) => [version, state]));
  const stateAt = (version: number): State => byVersion.get(version) ?? EMPTY_STATE;
  return new Map(
    rows.map(({ decision, reply }) => [
      decision.position,
      {
        decision,
        reply,
        previousState: stateAt(decision.previousState),
        nextState: stateAt(decision.nextState),
        runs: runs.filter(({ position }) => position === decision.position),
        wordings: (decision.detail?.wordings ?? []).flatMap((ref) => wordings(ref) ?? []),
      },
    ]),
  );
}
