import { suggestReplyContract } from "@/lib/core/contracts/case-detail";
import { suggestReply } from "@/lib/operations/suggest-reply";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(suggestReplyContract, ({ app, params: { id } }) => suggestReply(app, id));
