import { TALK_TO_A_PERSON } from "@/lib/assistant/replies/actions";
import { buttons, phrase, template } from "@/lib/assistant/replies/template";
import type { StoreAnswer } from "@/lib/core/vocabulary/articles";

export const storeAnswer = template("store.answer", 1, ({ answer }: { answer: StoreAnswer }) => ({
  text: answer.text,
}));

export const noStoreAnswer = phrase("store.no_answer", 1, () => ({
  text: "I don't have an answer to that, and I'd rather not guess. Shall I ask someone on the team?",
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));
