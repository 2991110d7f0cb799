import { LIMITS } from "@/lib/core/limits";
import { errorsText as t } from "@/lib/core/messages/words";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Input } from "@/lib/core/vocabulary/events";
import type { HostPage } from "@/lib/core/vocabulary/host-page";
import { conversationOfAttachment } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";
import { violatesUnique } from "@/lib/platform/db/errors";
import { hashOf } from "./content-hash";
import { withKnownFields } from "./form-values";
import { describeInput, withoutCardNumbers } from "./input-text";
import { EVENT_ID_INDEX, insertEvent, type NewEvent, readOriginal, type Saved } from "./insert-event";
import type { Lease } from "./lease";

export type Incoming = { conversationId: string; buyerId: string; eventId: string; input: Input; page?: HostPage };

/** `lease` is set where nothing else was waiting, so the capturing process can answer at once. */
export type Captured = Saved & { lease: Lease | null };

export const NO_SUCH_CONVERSATION = refuse("not_found", "conversation_not_found", () => t("noConversation"));

/** Saves a buyer's message. Once this returns it is committed, and it will be answered whatever happens next. */
export async function capture(
  app: Ctx,
  { conversationId, buyerId, eventId, input: raw, page }: Incoming,
): Promise<Result<Captured>> {
  if ("text" in raw && [...raw.text].length > LIMITS.messageCharacters) {
    return refuse("too_large", "message_too_long", t("messageTooLong", { limit: LIMITS.messageCharacters }));
  }
  const onCapturePool = { ...app, db: app.captureDb };
  if ("photo" in raw && (await conversationOfAttachment(onCapturePool, raw.photo.attachmentId)) !== conversationId) {
    return refuse("invalid", "unknown_photo", t("unknownPhoto"));
  }
  const sent = withoutCardNumbers(raw);
  const input = withKnownFields(sent);
  const body = { ...(await describeInput(onCapturePool, conversationId, input)), input, ...(page && { page }) };
  const event: NewEvent = {
    conversationId,
    eventId,
    author: "buyer",
    kind: "message",
    body,
    contentHash: hashOf(sent),
    at: app.now(),
  };
  const token = app.newId("lease");
  try {
    const inserted = await insertEvent(app, app.captureDb, event, { buyerId, leaseToken: token });
    if (!inserted) return NO_SUCH_CONVERSATION;
    const lease = inserted.leaseToken === token ? { conversationId, token, attempts: inserted.attempts } : null;
    return ok({ outcome: "accepted", event: inserted.event, lease });
  } catch (error) {
    if (!violatesUnique(error, EVENT_ID_INDEX)) throw error;
    const original = await readOriginal(app.captureDb, event);
    return original.ok ? ok({ ...original.value, lease: null }) : original;
  }
}
