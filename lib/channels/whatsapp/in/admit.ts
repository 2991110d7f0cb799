import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { events } from "@/drizzle/schema/journal";
import { whatsappSends } from "@/drizzle/schema/whatsapp";
import { inputOfButton } from "@/lib/channels/whatsapp/buttons";
import { LIMITS } from "@/lib/core/limits";
import { type Input, inputSchema } from "@/lib/core/vocabulary/events";
import { answerCaptured } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { capture } from "@/lib/journal/capture";
import { speakingTo } from "@/lib/journal/speech";
import type { Ctx } from "@/lib/platform/context";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { contentSchema } from "./content";
import { inputOfMedia } from "./media";

const arrivalSchema = z.object({
  conversationId: z.string(),
  buyerId: z.string(),
  eventId: z.string(),
  content: contentSchema,
  quotedId: z.string().optional(),
});
export type Arrival = z.infer<typeof arrivalSchema>;

/** Of a message that either side sent in this conversation. */
async function positionOf(app: Ctx, conversationId: string, messageId: string): Promise<number | undefined> {
  const [row] = await app.db
    .select({ position: events.position })
    .from(events)
    .where(and(eq(events.conversationId, conversationId), eq(events.eventId, messageId), eq(events.author, "buyer")))
    .unionAll(
      app.db
        .select({ position: whatsappSends.position })
        .from(whatsappSends)
        .where(and(eq(whatsappSends.conversationId, conversationId), eq(whatsappSends.messageId, messageId))),
    );
  return row?.position;
}

/** Null while a file is worth another try. */
async function inputOf(
  app: Ctx,
  { conversationId, content, quotedId }: Arrival,
  attempt: number,
): Promise<Input | null> {
  if ("button" in content) return inputOfButton(app, conversationId, content.button);
  const input = "input" in content ? content.input : await inputOfMedia(app, conversationId, content, attempt);
  const quotes = input && quotedId && (await positionOf(app, conversationId, quotedId));
  return quotes ? inputSchema.parse({ ...input, quotes }) : input;
}

/** Puts a message in the journal and sets its turn going. False if that should be tried again later. */
export async function admit(app: Ctx, arrival: Arrival, attempt = 1): Promise<boolean> {
  const input = await inputOf(app, arrival, attempt);
  if (!input) return false;
  // Refused only where another delivery of this message has been saved first.
  const captured = await speakingTo({ ...app, db: app.captureDb }, arrival.conversationId, () =>
    capture(app, { ...arrival, input }),
  );
  await app.crashPoint("after_capture");
  // Past the limit its lease lapses, and recovery answers it at its own pace.
  if (captured.ok && app.services.leases.size < LIMITS.turnsInFlight) answerCaptured(app, ASSISTANT, captured.value);
  return true;
}

/** For a file, which must be fetched first and so is committed to the outbox instead, and for whatever follows it. */
export const admitHandler: EffectHandler<Arrival> = {
  effect: { kind: "whatsapp.receive", payload: arrivalSchema },
  perform: async (app, { payload, attempt }) =>
    (await admit(app, payload, attempt))
      ? { outcome: "done", result: {} }
      : { outcome: "retry", reason: "A file could not be fetched" },
  whenUnknown: "resend",
  undo: "irreversible",
};
