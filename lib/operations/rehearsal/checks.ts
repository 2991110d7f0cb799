import { desc, getTableColumns, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { products } from "@/drizzle/schema/catalog";
import { standingChecks } from "@/drizzle/schema/checks";
import type { Page } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { inWords } from "@/lib/core/text";
import type { StandingCheck } from "@/lib/core/vocabulary/rehearsal";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { mapPaced } from "@/lib/platform/pace";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { answerAgain } from "./answer-again";
import { meets } from "./expectations";
import { keyOf, type PastTurn, readPastTurns } from "./past-turns";
import { redactAnswers } from "./redact-answers";

/** `title` is that of the article or product that it expects. */
export type Check = typeof standingChecks.$inferSelect & { title: string | null };

/** The newest first. */
export function readChecks(ctx: Ctx, limit: number = LIMITS.standingChecks, cursor?: string): Promise<Check[]> {
  const { createdAt, id } = standingChecks;
  const title = sql<string | null>`case standing_checks.expects
    when 'article' then (select a.title from ${articles} a where a.id = standing_checks.value)
    when 'product' then (select p.title from ${products} p where p.id = standing_checks.value) end`;
  return ctx.db
    .select({ ...getTableColumns(standingChecks), title })
    .from(standingChecks)
    .where(pastCursor(cursor, "desc", [createdAt, "time"], [id, "text"]))
    .orderBy(desc(createdAt), desc(id))
    .limit(limit);
}

async function withTurns(ctx: Ctx, checks: Check[]): Promise<{ check: Check; turn: PastTurn }[]> {
  const turns = new Map((await readPastTurns(ctx, checks)).map((turn) => [keyOf(turn.input), turn]));
  return checks.flatMap((check) => {
    const turn = turns.get(keyOf(check));
    return turn ? { check, turn } : [];
  });
}

/** Staff may have typed something of the buyer's into the words or the note. */
export function describeCheck(
  { id, expects, value, title, note, markedBy, createdAt }: Check,
  redactor: Redactor,
): Pick<StandingCheck, "id" | "expects" | "expected" | "note" | "markedBy" | "createdAt"> {
  const isNamed = expects === "article" || expects === "product";
  return {
    ...{ id, expects, markedBy },
    expected: isNamed ? title : expects === "intent" ? inWords(value) : redactor.redact(value),
    note: note && redactor.redact(note),
    createdAt: createdAt.toISOString(),
  };
}

export async function listChecks(
  app: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<StandingCheck>> {
  const { items, next } = toPage(await readChecks(app, limit + 1, cursor), limit, (row) => [row.createdAt, row.id]);
  const answered = await mapPaced(await withTurns(app, items), async (row) => {
    const today = await answerAgain(app, row.turn);
    return { ...row, before: today, after: today };
  });
  const shown = await redactAnswers(app, answered, ({ before: _, after: reply, ...message }, row, redactor) => ({
    ...message,
    ...describeCheck(row.check, redactor),
    passes: meets(row.after, row.check),
    reply,
  }));
  return { items: shown, next };
}
