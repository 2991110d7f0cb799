import { and, eq, isNull, not, or, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { erasures } from "@/drizzle/schema/operations";
import { orders } from "@/drizzle/schema/orders";
import type { DataSubjectView } from "@/lib/core/contracts/privacy";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { reasonForAudit } from "@/lib/identity/audit-reason";
import { closeConversation, lockConversation } from "@/lib/journal/conversations";
import { wake } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { blankConversation, lockBuyer } from "./blank";
import { findDisclosures, stopTurnsThatMayDisclose } from "./disclosures";
import { mayErase } from "./obstacles";
import { PERSONAL_DATA } from "./registry";
import { readSubject } from "./subjects";

export const ERASURES_CHORE = "erasures";

async function lockIfErasable(tx: Tx, buyerId: string): Promise<boolean> {
  await lockBuyer(tx, buyerId);
  const [row] = await tx.db.execute<{ may: boolean }>(sql`select ${mayErase(sql`${buyerId}`)} as may`);
  return row?.may === true;
}

async function signOut(tx: Tx, buyerId: string): Promise<void> {
  for (const holder of PERSONAL_DATA) await holder.signOut?.(tx, buyerId);
}

/**
 * Blanks and closes each conversation under its lock, so that whatever races it is either blanked or refused. Signing
 * the buyer out with the first lets them open no more. False if an order or a hold has come in between.
 */
async function closeConversations(app: Ctx, buyerId: string): Promise<boolean> {
  for (;;) {
    const [open] = await app.db
      .select({ id: conversations.id })
      .from(conversations)
      .where(and(eq(conversations.buyerId, buyerId), not(conversations.closed)))
      .limit(1);
    if (!open) return true;
    const went = await transact(app, async (tx) => {
      const conversation = await lockConversation(tx, open.id);
      if (!conversation || !(await lockIfErasable(tx, buyerId))) return false;
      await signOut(tx, buyerId);
      await blankConversation(tx, conversation);
      await closeConversation(tx, open.id);
      return true;
    });
    if (!went) return false;
  }
}

async function eraseRecords(tx: Tx, buyerId: string): Promise<boolean> {
  await lockBuyer(tx, buyerId);
  // Locked before they are judged, or staff could raise a refund on one in between.
  const theirs = await tx.db
    .select({ id: orders.id })
    .from(orders)
    .where(eq(orders.buyerId, buyerId))
    .orderBy(orders.id)
    .for("no key update");
  if (!(await lockIfErasable(tx, buyerId))) return false;
  await signOut(tx, buyerId);
  const orderIds = theirs.map(({ id }) => id);
  for (const holder of PERSONAL_DATA) {
    await holder.eraseBuyer?.(tx, buyerId);
    await holder.eraseOrders?.(tx, orderIds);
  }
  return true;
}

/** Runs once the orders are blank, so that no turn can show them anew. */
async function eraseDisclosures(app: Ctx, buyerId: string): Promise<boolean> {
  await stopTurnsThatMayDisclose(app);
  for (const { conversationId, positions } of await findDisclosures(app, buyerId)) {
    const went = await transact(app, async (tx) => {
      await lockConversation(tx, conversationId);
      if (!(await lockIfErasable(tx, buyerId))) return false;
      for (const holder of PERSONAL_DATA) await holder.eraseTurns?.(tx, conversationId, positions);
      return true;
    });
    if (!went) return false;
  }
  return true;
}

/** One conversation a transaction. Whatever stops it halfway, the request stays and it is run again. */
async function carryOut(app: Ctx, buyerId: string): Promise<void> {
  const done =
    (await closeConversations(app, buyerId)) &&
    (await transact(app, (tx) => eraseRecords(tx, buyerId))) &&
    (await eraseDisclosures(app, buyerId));
  if (!done) return;
  await transact(app, async (tx) => {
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

/** Opened while its buyer was being erased, or erased by a version that did not close conversations. */
const LEFT_OPEN = sql`exists (select from ${conversations} c where c.buyer_id = erasures.buyer_id and not c.closed)`;

/** Finishes the erasures that were waiting for money, or that a crash interrupted. */
export async function finishErasures(app: Ctx): Promise<void> {
  const due = await app.db
    .select({ buyerId: erasures.buyerId })
    .from(erasures)
    .where(and(or(isNull(erasures.completedAt), LEFT_OPEN), mayErase(sql`erasures.buyer_id`)));
  for (const { buyerId } of due) await carryOut(app, buyerId);
}

/** For a request that no member of staff made. It waits out a legal hold, and `finishErasures` carries it out. */
export function queueErasure(app: Ctx, buyerId: string, reason: string): Promise<void> {
  return transact(app, async (tx) => {
    const request = { requestedAt: tx.now(), completedAt: null };
    await tx.db
      .insert(erasures)
      .values({ buyerId, ...request })
      .onConflictDoUpdate({ target: erasures.buyerId, set: request });
    await audit(tx, { id: null, name: "The connected store" }, "privacy.erase", buyerId, { reason });
    wake(tx, ERASURES_CHORE);
  });
}
