import { tool } from "@/lib/assistant/tools/tool";
import { answerStoreQuestion } from "@/lib/commerce/articles/queries/answer";

export const findStoreAnswers = tool(async ({ tx }, { question }: { question: string }) => ({
  answers: await answerStoreQuestion(tx, question),
}));
