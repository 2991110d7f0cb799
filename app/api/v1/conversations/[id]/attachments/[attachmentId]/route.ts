import { readOwnAttachmentContract } from "@/lib/core/contracts/attachments";
import { NO_SUCH_ATTACHMENT, readAttachment } from "@/lib/journal/attachments/queries";
import { NO_SUCH_CONVERSATION } from "@/lib/journal/capture";
import { readConversation } from "@/lib/journal/queries";
import { photoResponse } from "@/lib/server/http/photo-response";
import { buyerRoute } from "@/lib/server/http/route";

export const GET = buyerRoute(readOwnAttachmentContract, async ({ app, buyerId, params: { id, attachmentId } }) => {
  if ((await readConversation(app, id))?.buyerId !== buyerId) return NO_SUCH_CONVERSATION;
  const photo = await readAttachment(app, { id: attachmentId, conversationId: id });
  return photo ? photoResponse(photo) : NO_SUCH_ATTACHMENT;
});
