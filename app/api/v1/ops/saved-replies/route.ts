import { addSavedReplyContract, listSavedRepliesContract } from "@/lib/core/contracts/saved-replies";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";
import { addSavedReply, listSavedReplies } from "@/lib/support/saved-replies";

export const GET = staffRoute(listSavedRepliesContract, async ({ app }) =>
  ok({ items: await listSavedReplies(app), next: null }),
);

export const POST = staffRoute(addSavedReplyContract, ({ app, body }) => addSavedReply(app, body));
