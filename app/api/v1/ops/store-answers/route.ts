import { tryStoreQuestionContract } from "@/lib/core/contracts/articles";
import { ok } from "@/lib/core/result";
import { tryQuestion } from "@/lib/operations/views/try-question";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(tryStoreQuestionContract, async ({ app, query }) =>
  ok(await speaking(await servedSpeech(app, query.language), () => tryQuestion(app, query.question))),
);
