import { isListedQuestion } from "@/lib/commerce/articles/queries/listed";
import type { PassageSource } from "@/lib/core/vocabulary/passages";
import { tool } from "@/lib/engine/tool";
import { findPassages, readPassage } from "@/lib/understanding/model/passages";
import { wordAnswer } from "@/lib/understanding/model/word-answer";

export type Asked = { question: string; productIds: string[] };

export const TOOLS = {
  /** Null with nothing to draw on, and for a question that an article lists, which gets that article as it stands. */
  word_answer: tool(async ({ app, actor, input, once }, { question, productIds }: Asked) => {
    const passages = (await isListedQuestion(app, question)) ? [] : await findPassages(app, question, productIds);
    if (passages.length === 0) return null;
    return once(JSON.stringify([question, passages]), () =>
      wordAnswer(app, { ...actor, position: input.position }, question, passages),
    );
  }),

  read_source: tool(({ app }, { source, question }: { source: PassageSource; question: string }) =>
    readPassage(app, source, question),
  ),
};
