import { DONE } from "@/lib/core/contracts/contract";
import { markReadContract } from "@/lib/core/contracts/reopen";
import { ok } from "@/lib/core/result";
import { NO_SUCH_CONVERSATION } from "@/lib/journal/capture";
import { readConversation } from "@/lib/journal/queries";
import { buyerRoute } from "@/lib/server/http/route";
import { markRead } from "@/lib/support/read-marks";

export const POST = buyerRoute(markReadContract, async ({ app, buyerId, body, params: { id } }) => {
  if ((await readConversation(app, id))?.buyerId !== buyerId) return NO_SUCH_CONVERSATION;
  await markRead(app, id, body.position);
  return ok(DONE);
});
