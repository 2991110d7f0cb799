import { z } from "zod";
import { leasesInHand } from "@/lib/assistant/turn/drain";
import { answerCaptured } from "@/lib/assistant/turn/exchange";
import { inputOfButton } from "@/lib/channels/whatsapp/buttons";
import { callGraph, requestGraph } from "@/lib/channels/whatsapp/graph";
import { LIMITS } from "@/lib/core/limits";
import type { Input } from "@/lib/core/vocabulary/events";
import { saveAttachment } from "@/lib/journal/attachments/save";
import { capture } from "@/lib/journal/capture";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import type { Attempt, EffectHandler } from "@/lib/platform/outbox/effect";
import { contentSchema } from "./content";

const arrivalSchema = z.object({
  conversationId: z.string(),
  buyerId: z.string(),
  eventId: z.string(),
  content: contentSchema,
});
export type Arrival = z.infer<typeof arrivalSchema>;

/** The messages behind a photo wait for it, so it is given up on after about ten seconds of retries. */
const FETCH_ATTEMPTS = 3;

const mediaSchema = z.object({ url: z.url({ protocol: /^https?$/ }), file_size: z.coerce.number().optional() });

async function fetchMedia(app: Ctx, mediaId: string): Promise<Attempt<Uint8Array>> {
  const media = await callGraph(app, encodeURIComponent(mediaId), mediaSchema);
  if (media.outcome !== "done") return media;
  if ((media.result.file_size ?? 0) > LIMITS.attachmentBytes) return { outcome: "failed", reason: "It is too large" };
  return requestGraph(app, media.result.url, async (response) => new Uint8Array(await response.arrayBuffer()));
}

/** Null while a photo is worth another try. */
async function inputOf(app: Ctx, { conversationId, content }: Arrival, attempt: number): Promise<Input | null> {
  if ("input" in content) return content.input;
  if ("button" in content) return inputOfButton(app, conversationId, content.button);
  const fetched = await fetchMedia(app, content.mediaId);
  const unreadable = { unsupported: "unreadable photo" };
  if (fetched.outcome !== "done") return fetched.outcome !== "failed" && attempt < FETCH_ATTEMPTS ? null : unreadable;
  const saved = await transact(app, (tx) => saveAttachment(tx, { conversationId, bytes: fetched.result }));
  return saved.ok ? { photo: { attachmentId: saved.value.id, caption: content.caption } } : unreadable;
}

/** Puts a message in the journal and sets its turn going. False if that should be tried again later. */
export async function admit(app: Ctx, arrival: Arrival, attempt = 1): Promise<boolean> {
  const input = await inputOf(app, arrival, attempt);
  if (!input) return false;
  // Refused only where another delivery of this message has been saved first.
  const captured = await capture(app, { ...arrival, input });
  await app.crashPoint("after_capture");
  // Past the limit its lease lapses, and recovery answers it at its own pace.
  if (captured.ok && leasesInHand(app).size < LIMITS.turnsInFlight)
    answerCaptured(app, arrival.buyerId, captured.value);
  return true;
}

/** For a photo, which must be fetched first and so is committed to the outbox instead, and for whatever follows it. */
export const admitHandler: EffectHandler<Arrival> = {
  effect: { kind: "whatsapp.receive", payload: arrivalSchema },
  perform: async (app, { payload, attempt }) =>
    (await admit(app, payload, attempt))
      ? { outcome: "done", result: {} }
      : { outcome: "retry", reason: "A photo could not be fetched" },
  whenUnknown: "resend",
  undo: "irreversible",
};
