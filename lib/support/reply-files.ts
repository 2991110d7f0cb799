import type { ReplyFile } from "@/lib/core/contracts/attachments";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { identifyReplyFile } from "@/lib/journal/attachments/media-type";
import { saveFile } from "@/lib/journal/attachments/save";
import { NO_SUCH_CONVERSATION } from "@/lib/journal/capture";
import { readConversation } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { withCase } from "./change-case";

export const NO_CONVERSATION = refuse("conflict", "no_conversation", "This case has no conversation to reply in.");

const NOT_FOR_WHATSAPP = refuse(
  "invalid",
  "picture_not_for_whatsapp",
  `WhatsApp takes a picture only as a JPEG or PNG of up to ${LIMITS.whatsappPictureBytes / 2 ** 20} MB. Send a smaller one, or a PDF.`,
);

function suitsWhatsapp(mediaType: string, size: number): boolean {
  return mediaType === "application/pdf" || (mediaType !== "image/webp" && size <= LIMITS.whatsappPictureBytes);
}

/** Kept with the conversation, so that erasure and retention remove it whether or not it is ever sent. */
export async function saveReplyFile(
  ctx: Ctx,
  caseId: string,
  { name, bytes }: { name: string; bytes: Uint8Array },
): Promise<Result<ReplyFile>> {
  const file = await identifyReplyFile(bytes, name);
  if (!file)
    return refuse("invalid", "unsupported_file", "Only a PDF, or a JPEG, PNG or WebP picture, can be attached.");
  return withCase<ReplyFile>(ctx, caseId, async (tx, { conversationId }) => {
    if (!conversationId) return NO_CONVERSATION;
    const isOnWhatsapp = (await readConversation(tx, conversationId))?.channel === "whatsapp";
    if (isOnWhatsapp && !suitsWhatsapp(file.mediaType, bytes.length)) return NOT_FOR_WHATSAPP;
    const id = await saveFile(tx, { ...file, conversationId, bytes });
    return id ? ok({ id, fileName: file.fileName }) : NO_SUCH_CONVERSATION;
  });
}
