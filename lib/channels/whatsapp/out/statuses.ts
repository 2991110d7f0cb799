import { eq } from "drizzle-orm";
import { type ReportedStatus, whatsappSends } from "@/drizzle/schema/whatsapp";
import { reasonOf } from "@/lib/channels/whatsapp/graph";
import type { Status } from "@/lib/channels/whatsapp/in/delivery";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { settleEffect } from "@/lib/platform/outbox/settle";
import { partsOf } from "./relay";
import { queueSend, type Send, sendHandler } from "./send";

/** Statuses come in any order, even `delivered` after `failed`, and a message only ever moves up. */
const RANKS: Record<ReportedStatus, number> = { sent: 1, failed: 2, delivered: 3, read: 4 };

const HANDLERS = new Map([[sendHandler.effect.kind, sendHandler]]);

function hasArrived({ held, status }: Send): boolean {
  return held || status === "delivered" || status === "read";
}

export async function applyStatus(tx: Tx, { id: messageId, status, errors, ...rest }: Status): Promise<void> {
  const sendId = rest.biz_opaque_callback_data;
  const ours = sendId ? eq(whatsappSends.id, sendId) : eq(whatsappSends.messageId, messageId);
  const [found] = await tx.db.select().from(whatsappSends).where(ours);
  if (!found?.effectId) return;
  const reason = status === "failed" ? reasonOf(errors[0]?.code) : null;
  // Refused, and rightly, unless the send is still in flight or its outcome unknown.
  await settleEffect(
    tx,
    HANDLERS,
    found.effectId,
    reason ? { outcome: "failed", reason } : { outcome: "done", result: { messageId } },
  );

  // With every part locked, two statuses cannot each find the other's part undelivered.
  const parts = await tx.db
    .select()
    .from(whatsappSends)
    .where(partsOf(found))
    .orderBy(whatsappSends.part)
    .for("no key update");
  const send = parts.find(({ id }) => id === found.id);
  if (!send || (send.status && RANKS[send.status] >= RANKS[status])) return;
  await tx.db.update(whatsappSends).set({ status, reason, messageId }).where(eq(whatsappSends.id, send.id));
  send.status = status;
  publish(tx, "outbox");
  for (const button of parts.filter(({ held }) => held)) {
    if (parts.slice(0, button.part).every(hasArrived)) await queueSend(tx, button);
  }
}
