import type { StoreAnswer } from "@/lib/core/vocabulary/articles";
import { POLICIES_QUESTION, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Failure } from "@/lib/core/vocabulary/failures";
import { set } from "@/lib/core/vocabulary/patches";
import { within } from "@/lib/engine/fact";
import { type CallTool, type CommandFlow, isFresh, type Step } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { worded } from "@/lib/features/worded-answers";
import { t } from "./messages";
import { WORDS } from "./words";

const storeAnswer = template("store.answer", 1, ({ answer }: { answer: StoreAnswer }) => ({
  text: answer.text,
}));

const noStoreAnswer = phrase("store.no_answer", 1, () => ({
  text: t("store.no_answer"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

/** More than a store question needs, for words that may as well be about a product. */
const LEAST_MATCH = 0.65;

export const storeQuestion: CommandFlow<"store_question"> = async (command, scene, call) => {
  const question = command.question === POLICIES_QUESTION ? WORDS.policies.words().join(" ") : command.question;
  // "And the guarantee?" may be asked of the product in hand.
  const { selected } = scene.state;
  const productId = selected && isFresh(selected, scene) ? selected.productId : undefined;
  const inWords = await worded({ question, productIds: productId ? [productId] : [] }, scene, call);
  if (inWords) return { say: [inWords], outcome: "aside" };
  const found = await call("find_store_answers", { question });
  const { answers } = found.value;
  const isClear = answers.some(({ match }) => match >= LEAST_MATCH);
  if (!isClear && productId && (await call("quote_description", { productId, question })).value.answers)
    return { next: [{ type: "product_question", product: { productId }, question, aspect: "detail" }] };
  if (answers.length > 0)
    return { say: answers.map((answer) => storeAnswer({ answer: within(found, answer) })), outcome: "aside" };
  return {
    say: [noStoreAnswer()],
    patches: [set("question", { topic: "ask_the_team", yes: { type: "request_human" } })],
    failure: "no_answer",
  };
};

const UNANSWERED: readonly Failure[] = ["no_answer", "no_results", "unknown_reference"];

/** Where the catalogue has no answer, staff may have written one: "are the boards waxed?", "gift cards". */
export async function orAnArticle(step: Step, question: string, call: CallTool): Promise<Step> {
  if (!step.failure || !UNANSWERED.includes(step.failure)) return step;
  const found = await call("find_store_answers", { question });
  const answer = found.value.answers.find(({ source, match }) => source.kind === "article" && match >= LEAST_MATCH);
  return answer ? { say: [storeAnswer({ answer: within(found, answer) })], outcome: "aside" } : step;
}
