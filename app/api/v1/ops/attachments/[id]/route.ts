import { readAttachmentContract } from "@/lib/core/contracts/attachments";
import { NO_SUCH_ATTACHMENT } from "@/lib/journal/attachments/queries";
import { readPhotoAs } from "@/lib/operations/views/photo";
import { photoResponse } from "@/lib/server/http/photo-response";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readAttachmentContract, async ({ app, staff, params }) => {
  const photo = await readPhotoAs(app, staff, params.id);
  return photo ? photoResponse(photo) : NO_SUCH_ATTACHMENT;
});
