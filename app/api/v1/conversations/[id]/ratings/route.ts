import { rateAnswerContract } from "@/lib/core/contracts/conversations";
import { rateAnswer } from "@/lib/operations/outcomes/ratings";
import { buyerRoute } from "@/lib/server/http/route";

export const POST = buyerRoute(rateAnswerContract, ({ app, buyerId, body, params }) =>
  rateAnswer(app, { ...body, buyerId, conversationId: params.id }),
);
