import { uploadReplyFileContract } from "@/lib/core/contracts/attachments";
import { staffRoute } from "@/lib/server/http/route";
import { saveReplyFile } from "@/lib/support/reply-files";

export const POST = staffRoute(uploadReplyFileContract, ({ app, params: { id }, query: { name }, body }) =>
  saveReplyFile(app, id, { name, bytes: body }),
);
