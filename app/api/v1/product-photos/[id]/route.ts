import { readPublishedPhoto } from "@/lib/commerce/sellers/queries/drafts";
import { readProductPhotoContract } from "@/lib/core/contracts/sellers";
import { NO_SUCH_ATTACHMENT } from "@/lib/journal/attachments/queries";
import { photoResponse } from "@/lib/server/http/photo-response";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(readProductPhotoContract, async ({ app, params }) => {
  const photo = await readPublishedPhoto(app, params.id);
  if (!photo) return NO_SUCH_ATTACHMENT;
  const response = photoResponse(photo);
  response.headers.set("cache-control", "public, max-age=86400");
  return response;
});
