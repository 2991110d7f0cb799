import { wordsOf } from "@/lib/core/text";
import type { ExpectationKind } from "@/lib/core/vocabulary/rehearsal";
import type { DataOf } from "@/lib/engine/flow";
import { type Answer, articlesGiven } from "./answer-again";
import { wordsOfReply } from "./reply-words";

/** On a card, put in the cart, or taken in hand to answer a question about it. */
function showsProduct({ decided: { reply, writes, patches, state } }: Answer, id: string): boolean {
  const cards = (reply?.surfaces ?? []).flatMap((surface) => (surface.kind === "products" ? surface.items : []));
  const added = writes.flatMap(({ type, data }) => (type === "set_cart_line" ? (data as DataOf<"set_cart_line">) : []));
  const inHand = patches.some(({ path }) => path === "selected") ? state.selected : null;
  return [...cards, ...added, inHand].some((each) => each?.productId === id);
}

/** Whole words in their order, whatever their case, accents and punctuation. */
function says({ decided }: Answer, words: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;
  return spaced(wordsOfReply(decided.reply)).includes(spaced(words));
}

const TESTS: Record<ExpectationKind, (answer: Answer, value: string) => boolean> = {
  article: (answer, id) => articlesGiven(answer).some((article) => article.id === id),
  intent: ({ intent }, name) => intent === name,
  product: showsProduct,
  words: says,
  without_words: (answer, words) => !says(answer, words),
};

export function meets(answer: Answer, { expects, value }: { expects: ExpectationKind; value: string }): boolean {
  return TESTS[expects](answer, value);
}
