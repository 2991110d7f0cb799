import { and, eq, isNull, or, sql } from "drizzle-orm";
import { z } from "zod";
import { whatsappContacts, whatsappSends } from "@/drizzle/schema/whatsapp";
import { addNumber, readContact } from "@/lib/channels/whatsapp/contacts";
import { callGraph } from "@/lib/channels/whatsapp/graph";
import { RATES } from "@/lib/core/limits";
import type { Tx } from "@/lib/platform/context";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { limitsMode } from "@/lib/platform/rates/spend";
import { withFileUploaded } from "./files";

export type Send = typeof whatsappSends.$inferSelect;

const answerSchema = z.object({
  messages: z.array(z.object({ id: z.string() })).min(1),
  contacts: z.array(z.object({ wa_id: z.string().optional() })).optional(),
});

/** `waId` is WhatsApp's own spelling of the number that we wrote to. */
type Accepted = { messageId?: string; waId?: string };

export const sendHandler: EffectHandler<{ sendId: string }, Accepted> = {
  effect: { kind: "whatsapp.send", payload: z.object({ sendId: z.string() }) },
  // WhatsApp judges the 24-hour window itself: a call restarts it too, and we do not hear of calls.
  async perform(app, { payload: { sendId } }) {
    const [send] = await app.db.select().from(whatsappSends).where(eq(whatsappSends.id, sendId));
    // An attempt that was reported as failed can still turn out to have arrived.
    if (send?.status === "delivered" || send?.status === "read") return { outcome: "done", result: {} };
    const address = send && (await readContact(app, send.conversationId))?.address;
    if (!send || !address) return { outcome: "failed", reason: "The buyer can no longer be reached on WhatsApp" };
    const content = await withFileUploaded(app, send.conversationId, send.content);
    if (content.outcome !== "done") return content;
    const sent = await callGraph(app, `${app.env.WHATSAPP_PHONE_NUMBER_ID}/messages`, answerSchema, {
      messaging_product: "whatsapp",
      recipient_type: "individual",
      biz_opaque_callback_data: sendId,
      ...address,
      ...content.result,
    });
    if (sent.outcome !== "done") return sent;
    const { messages, contacts } = sent.result;
    return { outcome: "done", result: { messageId: messages[0]?.id, waId: contacts?.[0]?.wa_id } };
  },
  // A send has no idempotency key, so sending again could give the buyer the message twice.
  whenUnknown: "await-status",
  undo: "irreversible",
  async onDone(tx, { sendId }, { messageId, waId }) {
    const [send] = await tx.db
      .update(whatsappSends)
      .set({ messageId, status: "sent", reason: null })
      .where(notDelivered(sendId))
      .returning();
    if (send && waId && (await readContact(tx, send.conversationId))) await addNumber(tx, send.conversationId, waId);
  },
  async onFailed(tx, { sendId }, { reason }) {
    await tx.db.update(whatsappSends).set({ status: "failed", reason }).where(notDelivered(sendId));
  },
};

function notDelivered(sendId: string): ReturnType<typeof and> {
  const { id, status } = whatsappSends;
  return and(eq(id, sendId), or(isNull(status), eq(status, "sent"), eq(status, "failed")));
}

/** How long the next message must wait: a burst goes at once, and after it one for each interval. */
async function spendPace(tx: Tx, conversationId: string): Promise<number> {
  const { counted, enforced } = limitsMode(tx.env);
  if (!counted) return 0;
  const { points, seconds } = RATES.whatsappPerRecipient;
  const now = tx.now();
  const [contact] = await tx.db
    .update(whatsappContacts)
    .set({ pacedUntil: sql`greatest(paced_until, ${now.toISOString()}) + make_interval(secs => ${seconds / points})` })
    .where(eq(whatsappContacts.conversationId, conversationId))
    .returning();
  if (!enforced) return 0;
  return Math.max(0, (contact?.pacedUntil ?? now).getTime() - now.getTime() - seconds * 1000);
}

/** In the conversation's lane, so that sends keep their order through retries. */
export async function queueSend(tx: Tx, { id, conversationId }: Send): Promise<void> {
  const options = {
    conversationId,
    lane: `whatsapp.send:${conversationId}`,
    delayMs: await spendPace(tx, conversationId),
  };
  const effectId = await enqueue(tx, sendHandler.effect, { sendId: id }, options);
  await tx.db.update(whatsappSends).set({ effectId, held: false }).where(eq(whatsappSends.id, id));
}
