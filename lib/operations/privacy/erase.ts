import { and, eq, gt, isNull, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { erasedConversations, erasures } from "@/drizzle/schema/operations";
import { orders } from "@/drizzle/schema/orders";
import type { DataSubjectView } from "@/lib/core/contracts/privacy";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { lockConversation } from "@/lib/journal/conversations";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { reasonForAudit } from "./audit-reason";
import { blankConversation, lockBuyer } from "./blank";
import { findDisclosures } from "./disclosures";
import { mayErase } from "./obstacles";
import { PERSONAL_DATA } from "./registry";
import { readSubject } from "./subjects";

async function lockIfErasable(tx: Tx, buyerId: string): Promise<boolean> {
  await lockBuyer(tx, buyerId);
  const [row] = await tx.db.execute<{ may: boolean }>(sql`select ${mayErase(sql`${buyerId}`)} as may`);
  return row?.may === true;
}

function unblanked(ctx: Ctx, buyerId: string): Promise<{ id: string }[]> {
  return ctx.db
    .select({ id: conversations.id })
    .from(conversations)
    .leftJoin(erasedConversations, eq(erasedConversations.conversationId, conversations.id))
    .where(
      and(
        eq(conversations.buyerId, buyerId),
        gt(conversations.saved, sql`coalesce(${erasedConversations.through}, -1)`),
      ),
    );
}

/** One conversation a transaction, then the buyer. Whatever stops it halfway, the request stays and it is run again. */
async function carryOut(app: Ctx, buyerId: string): Promise<void> {
  for (const { id } of await unblanked(app, buyerId)) {
    await transact(app, async (tx) => {
      const conversation = await lockConversation(tx, id);
      if (conversation && (await lockIfErasable(tx, buyerId))) await blankConversation(tx, conversation);
    });
  }
  let complete = true;
  for (const { conversationId, positions } of await findDisclosures(app, buyerId)) {
    await transact(app, async (tx) => {
      await lockConversation(tx, conversationId);
      complete &&= await lockIfErasable(tx, buyerId);
      if (complete) for (const holder of PERSONAL_DATA) await holder.eraseTurns?.(tx, conversationId, positions);
    });
  }
  await transact(app, async (tx) => {
    if (!complete || !(await lockIfErasable(tx, buyerId)) || (await unblanked(tx, buyerId)).length > 0) return;
    const orderIds = (await tx.db.select({ id: orders.id }).from(orders).where(eq(orders.buyerId, buyerId))).map(
      ({ id }) => id,
    );
    for (const holder of PERSONAL_DATA) {
      await holder.eraseBuyer?.(tx, buyerId);
      await holder.eraseOrders?.(tx, orderIds);
    }
    await tx.db.update(erasures).set({ completedAt: tx.now() }).where(eq(erasures.buyerId, buyerId));
    publish(tx, "staff", "orders", "cases");
  });
}

export async function requestErasure(
  app: Ctx,
  staff: Staff,
  buyerId: string,
  reason: string,
): Promise<Result<DataSubjectView>> {
  const requested = await transact(app, async (tx) => {
    await lockBuyer(tx, buyerId);
    const subject = await readSubject(tx, buyerId);
    if (!subject.ok) return subject;
    if (subject.value.held) return refuse("conflict", "legal_hold", "This buyer is under a legal hold. Lift it first.");
    const request = { requestedAt: tx.now(), completedAt: null };
    await tx.db
      .insert(erasures)
      .values({ buyerId, ...request })
      .onConflictDoUpdate({ target: erasures.buyerId, set: request });
    await audit(tx, staff, "privacy.erase", buyerId, { reason: await reasonForAudit(tx, buyerId, reason) });
    return ok(null);
  });
  if (!requested.ok) return requested;
  await carryOut(app, buyerId);
  return readSubject(app, buyerId);
}

/** Finishes the erasures that were waiting for money, or that a crash interrupted. */
export async function finishErasures(app: Ctx): Promise<void> {
  const due = await app.db
    .select({ buyerId: erasures.buyerId })
    .from(erasures)
    .where(and(isNull(erasures.completedAt), mayErase(sql`erasures.buyer_id`)));
  for (const { buyerId } of due) await carryOut(app, buyerId);
}
