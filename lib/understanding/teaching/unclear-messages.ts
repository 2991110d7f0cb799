import { and, desc, eq, isNotNull, isNull, notExists, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { decisions } from "@/drizzle/schema/assistant";
import { conversations, events } from "@/drizzle/schema/journal";
import { unclearMessages } from "@/drizzle/schema/understanding";
import type { Page } from "@/lib/core/contracts/contract";
import { ok, type Result, refuse } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import { type MessageAddress, PHRASE_CHARACTERS, type UnclearMessage } from "@/lib/core/vocabulary/teaching";
import type { Ctx, Tx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { publish } from "@/lib/platform/live/publish";
import { redactorMaker } from "@/lib/understanding/buyer-redactor";

type Addressed = { conversationId: SQLWrapper; position: SQLWrapper };
type Listed = Addressed & { at: SQLWrapper };

const GUESSES = 3;

function sameMessage(one: Addressed, other: Addressed): SQL {
  return sql`${one.conversationId} = ${other.conversationId} and ${one.position} = ${other.position}`;
}

function newestFirst({ at, conversationId, position }: Listed): SQL[] {
  return [desc(at), desc(conversationId), desc(position)];
}

export async function listUnclearMessages(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<UnclearMessage>> {
  const past = ({ at, conversationId, position }: Listed): SQL | undefined =>
    pastCursor(cursor, "desc", [at, "time"], [conversationId, "text"], [position, "integer"]);
  const hasRow = ctx.db
    .select({ position: unclearMessages.position })
    .from(unclearMessages)
    .where(sameMessage(unclearMessages, decisions));
  const unclear = ctx.db
    .select({ conversationId: decisions.conversationId, position: decisions.position, at: decisions.at })
    .from(decisions)
    .where(
      and(
        eq(decisions.failure, "unclear"),
        isNotNull(decisions.intent),
        isNotNull(decisions.detail),
        notExists(hasRow),
        past(decisions),
      ),
    )
    .orderBy(...newestFirst(decisions))
    .limit(limit + 1);
  const disputed = ctx.db
    .select({
      conversationId: unclearMessages.conversationId,
      position: unclearMessages.position,
      at: unclearMessages.at,
    })
    .from(unclearMessages)
    .where(and(isNull(unclearMessages.settledAt), past(unclearMessages)))
    .orderBy(...newestFirst(unclearMessages))
    .limit(limit + 1);
  const open = unionAll(unclear, disputed).as("open");
  const rows = await ctx.db
    .select({
      conversationId: open.conversationId,
      position: open.position,
      at: open.at,
      session: events.session,
      body: events.body,
      buyerId: conversations.buyerId,
      detail: decisions.detail,
      disagreement: unclearMessages.disagreement,
    })
    .from(open)
    .innerJoin(events, sameMessage(events, open))
    .innerJoin(conversations, eq(conversations.id, open.conversationId))
    .leftJoin(decisions, sameMessage(decisions, open))
    .leftJoin(unclearMessages, sameMessage(unclearMessages, open))
    .orderBy(...newestFirst(open))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, (row) => [row.at, row.conversationId, row.position]);
  const redactorOf = await redactorMaker(ctx, [...new Set(items.map(({ buyerId }) => buyerId))]);
  const shown: UnclearMessage[] = [];
  for (const { body, buyerId, detail, at, ...unclear } of items) {
    const text = truncate((await redactorOf(buyerId)).redact(body.text), PHRASE_CHARACTERS);
    shown.push({ ...unclear, text, guesses: detail?.intents.slice(0, GUESSES) ?? [], at: at.toISOString() });
  }
  return { items: shown, next };
}

/** Takes a buyer's message off the list, and says whose it is. */
export async function markReviewed(
  tx: Tx,
  { conversationId, position }: MessageAddress,
): Promise<Result<{ buyerId: string }>> {
  const [message] = await tx.db
    .select({ buyerId: conversations.buyerId })
    .from(events)
    .innerJoin(conversations, eq(conversations.id, events.conversationId))
    .where(and(eq(events.conversationId, conversationId), eq(events.position, position), eq(events.kind, "message")));
  if (!message) return refuse("not_found", "message_not_found", "There is no such message.");
  const settledAt = tx.now();
  await tx.db
    .insert(unclearMessages)
    .values({ conversationId, position, at: settledAt, settledAt })
    .onConflictDoUpdate({ target: [unclearMessages.conversationId, unclearMessages.position], set: { settledAt } });
  publish(tx, "examples");
  return ok(message);
}
