import type { CommandFlow } from "@/lib/assistant/flows/flow";
import { noStoreAnswer, storeAnswer } from "@/lib/assistant/replies/articles/store-answer";
import { within } from "@/lib/assistant/tools/call";
import { set } from "@/lib/core/vocabulary/patches";

export const storeQuestion: CommandFlow<"store_question"> = async ({ question }, _scene, call) => {
  const found = await call("find_store_answers", { question });
  const { answers } = found.value;
  if (answers.length > 0)
    return { say: answers.map((answer) => storeAnswer({ answer: within(found, answer) })), aside: true };
  return {
    say: [noStoreAnswer()],
    patches: [set("question", { topic: "ask_the_team", yes: { type: "request_human" } })],
    failure: "no_answer",
  };
};
