import { and, eq, isNotNull, sql } from "drizzle-orm";
import { articles } from "@/drizzle/schema/articles";
import { decisions } from "@/drizzle/schema/assistant";
import { products } from "@/drizzle/schema/catalog";
import { standingChecks } from "@/drizzle/schema/checks";
import { cases } from "@/drizzle/schema/support";
import { NO_SUCH_ARTICLE } from "@/lib/commerce/articles/edit";
import { DONE } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { wordsOf } from "@/lib/core/text";
import { isIntent } from "@/lib/core/vocabulary/intents";
import type { Mark } from "@/lib/core/vocabulary/rehearsal";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { lockConversation } from "@/lib/journal/conversations";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { maskCards } from "@/lib/platform/redaction/cards";

const SUBJECTS_FOUND = 20;

const NO_SUCH_REPLY = refuse("not_found", "reply_not_found", "There is no such reply, or its record has been erased.");

/** Agents see only the conversations behind cases. */
async function maySee(ctx: Ctx, { role }: Staff, conversationId: string): Promise<boolean> {
  return role !== "agent" || (await ctx.db.$count(cases, eq(cases.conversationId, conversationId))) > 0;
}

/** A check that nothing could ever pass, or fail, is refused. */
async function faultIn(ctx: Ctx, { expects, value }: Mark, wasRead: boolean): Promise<Refusal | null> {
  switch (expects) {
    case "article":
      return (await ctx.db.$count(articles, eq(articles.id, value))) > 0 ? null : NO_SUCH_ARTICLE;
    case "product":
      return (await ctx.db.$count(products, eq(products.id, value))) > 0
        ? null
        : refuse("not_found", "product_not_found", "There is no such product.");
    case "intent":
      if (!isIntent(value)) return refuse("invalid", "unknown_intent", "There is no such intent.");
      return wasRead
        ? null
        : refuse("invalid", "nothing_typed", "This reply answers no typed words, so it has no intent.");
    default:
      return wordsOf(value).length > 0 ? null : refuse("invalid", "no_words", "Give at least one word.");
  }
}

export async function markReply(tx: Tx, staff: Staff, mark: Mark): Promise<Result<{ id: string }>> {
  const { conversationId, position, expects } = mark;
  // Erasure takes the same lock, so no check is made of a turn that it has just blanked.
  await lockConversation(tx, conversationId, { changesScene: false });
  const [turn] = await tx.db
    .select({ wasRead: sql<boolean>`${decisions.detail} #>> '{trigger,kind}' = 'words'` })
    .from(decisions)
    .where(
      and(
        eq(decisions.conversationId, conversationId),
        eq(decisions.position, position),
        isNotNull(decisions.detail),
        isNotNull(decisions.replyPosition),
      ),
    );
  if (!turn || !(await maySee(tx, staff, conversationId))) return NO_SUCH_REPLY;
  const fault = await faultIn(tx, mark, turn.wasRead);
  if (fault) return fault;
  const others = sql`(conversation_id, position) <> (${conversationId}, ${position})`;
  if ((await tx.db.$count(standingChecks, others)) >= LIMITS.standingChecks)
    return refuse(
      "conflict",
      "too_many_checks",
      `A shop can have at most ${LIMITS.standingChecks} standing checks. An administrator can remove some under Teach.`,
    );
  const [value, note] = [expects.endsWith("words") ? maskCards(mark.value) : mark.value, maskCards(mark.note ?? "")];
  const fields = { expects, value, note: note || null, markedBy: staff.name, createdAt: tx.now() };
  const [check] = await tx.db
    .insert(standingChecks)
    .values({ id: tx.newId("check"), conversationId, position, ...fields })
    .onConflictDoUpdate({
      target: [standingChecks.conversationId, standingChecks.position],
      set: fields,
      setWhere: staff.role === "admin" ? undefined : eq(standingChecks.markedBy, staff.name),
    })
    .returning({ id: standingChecks.id });
  if (!check)
    return refuse(
      "forbidden",
      "marked_by_another",
      "Someone else has marked this reply. An administrator can change that.",
    );
  await audit(tx, staff, "teaching.mark_wrong", check.id, { expects });
  publish(tx, "checks");
  return ok(check);
}

export async function removeCheck(tx: Tx, staff: Staff, id: string): Promise<Result<typeof DONE>> {
  const [row] = await tx.db
    .delete(standingChecks)
    .where(eq(standingChecks.id, id))
    .returning({ expects: standingChecks.expects });
  if (!row) return refuse("not_found", "check_not_found", "There is no such check.");
  await audit(tx, staff, "teaching.remove_check", id, row);
  publish(tx, "checks");
  return ok(DONE);
}

export async function markedPositions(ctx: Ctx, conversationId: string): Promise<number[]> {
  const rows = await ctx.db
    .select({ position: standingChecks.position })
    .from(standingChecks)
    .where(eq(standingChecks.conversationId, conversationId));
  return rows.map(({ position }) => position);
}

/** Every role may mark a reply, so others than administrators get only the titles that any buyer could be shown. */
export function findSubjects(
  ctx: Ctx,
  staff: Staff,
  { kind, search }: { kind: "article" | "product"; search: string },
): Promise<{ id: string; title: string }[]> {
  const table = kind === "article" ? articles : products;
  const isVisible = kind === "article" && staff.role === "admin" ? undefined : eq(table.published, true);
  return ctx.db
    .select({ id: table.id, title: table.title })
    .from(table)
    .where(and(isVisible, sql`strpos(lower(${table.title}), lower(${search})) > 0`))
    .orderBy(table.title, table.id)
    .limit(SUBJECTS_FOUND);
}
