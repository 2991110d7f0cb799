import { answerStoreQuestion } from "@/lib/commerce/articles/queries/answer";
import { tryStoreQuestionContract } from "@/lib/core/contracts/articles";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(tryStoreQuestionContract, async ({ app, query }) =>
  ok({ answers: await answerStoreQuestion(app, query.question) }),
);
