import { optionChosen } from "@/lib/core/vocabulary/answers";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Question } from "@/lib/core/vocabulary/state";
import {
  type Heard,
  isWayOut,
  oneMatter,
  type Read,
  type Reader,
  type Reads,
  tagged,
} from "@/lib/understanding/choose/heard";
import { readAnswer } from "@/lib/understanding/link/address";
import { numberIn } from "@/lib/understanding/link/numbers";
import { namesAnOrder } from "@/lib/understanding/link/order-number";
import { isContent, isTelling, says } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";

type Fill = NonNullable<Question["fill"]>;

const LIKELY = 0.6;
const SURE = 0.95;
const SHORT_WORDS = 2;
const ASKS_NOTHING = ["fragment", "remark", "nonsense", "out_of_scope", "affirm", "deny", "greeting"];

/** A town or a title of a word or two can read like a search, so a request must say more than that. */
function isAnotherRequest(heard: Heard): boolean {
  const { intent, confidence, words, asks } = heard;
  if (isWayOut(heard)) return true;
  if (ASKS_NOTHING.includes(intent)) return asks && intent === "out_of_scope";
  // One word more may join the two, as in "Stoke on Trent", unless the parser is sure of something other than a search.
  const mayBeJoined = intent === "search_products" || confidence < SURE;
  const isShort = words.filter(isContent).length <= SHORT_WORDS && words.length <= SHORT_WORDS + Number(mayBeJoined);
  return (
    confidence >= LIKELY &&
    (asks || !isShort || tagged(heard, "quantity", "method", "value").length > 0 || intent === "thanks")
  );
}

function textFor(heard: Heard, { address: asked }: Fill): string | undefined {
  const { text, address, intent } = heard;
  // A whole address answers more than the one field that was asked for.
  if (asked && address?.line1 && (address.city || address.postalCode || !asked.fields.includes("line1")))
    return undefined;
  if (!asked) return isAnotherRequest(heard) ? undefined : text;
  const isTheStreet = asked.fields.includes("line1") && address?.line1 === text;
  if (readAnswer(text, asked))
    return isAnotherRequest(heard) && intent !== "change_address" && !isTheStreet ? undefined : text;
  // Words that are neither the field nor a request still go to the flow, which asks again.
  return heard.topic === "detail" || intent === "nonsense" || intent === "out_of_scope" ? text : undefined;
}

/** The part of the message that a blank is waiting for. */
function filling(heard: Heard, fill: Fill): string | undefined {
  const { text, words, intent, email, address, orderNumber, spans } = heard;
  const isOneWord = !/\s/.test(text);
  const isOnlyACount =
    spans.every(({ role }) => role === "quantity") && !heard.asks && (heard.topic === "" || isOneWord);
  const answers: Record<Fill["expects"], () => string | undefined> = {
    text: () => textFor(heard, fill),
    number: () =>
      isOnlyACount && ["fragment", "change_cart", "affirm", "nonsense"].includes(intent)
        ? numberIn(spans[0]?.words ?? (words.length <= 2 ? words : []))?.toString()
        : undefined,
    email: () => (address || orderNumber ? undefined : (email ?? (isOneWord && text.includes("@") ? text : undefined))),
    code: () => (namesAnOrder(text) ? undefined : /(?<!\d)\d{3}[ -]?\d{1,5}(?!\d)/.exec(text)?.[0].replace(/\D/g, "")),
    order_number: () =>
      email || address || (isAnotherRequest(heard) && intent !== fill.command.type && intent !== "track_order")
        ? undefined
        : (orderNumber ?? (isOneWord && /\d/.test(text) ? text : undefined)),
    options: () => undefined,
    photo: () => undefined,
  };
  return answers[fill.expects]();
}

function readAnswerToQuestion(heard: Heard): Read {
  const {
    state: { question },
    text,
    intent,
    words,
  } = heard;
  if (!question) return null;
  if (!heard.asks && optionChosen(question, text)) return { type: "answer", text };
  const isYesOrNo = (intent === "affirm" && question.yes) || (intent === "deny" && question.no);
  if (isYesOrNo && heard.confidence >= LIKELY && numberIn(words) === undefined) return null;
  const given = question.fill && filling(heard, question.fill);
  if (given !== undefined) return { type: "answer", text: given };
  // A word or two that name nothing in the shop, just after a choice was offered, are a mistyped answer and no search.
  const isStrange =
    words.filter(isTelling).every(({ marks }) => marks.includes("unknown")) && words.length <= SHORT_WORDS;
  return question.topic === "which_option" && isStrange && intent === "fragment"
    ? { type: "unclear", guesses: [] }
    : null;
}

function plainly(type: Command["type"]): Reader {
  return () => ({ type }) as Command;
}

export const READS: Reads = {
  intentTraits: { way_out: ["abandon", "start_over", "resume", "repeat", "help"] },
  awaited: readAnswerToQuestion,
  readers: {
    greeting: plainly("greeting"),
    thanks: plainly("thanks"),
    goodbye: plainly("goodbye"),
    help: plainly("help"),
    affirm: plainly("affirm"),
    resume: plainly("resume"),
    // "Never mind. How heavy is it?" gives up only the last question.
    abandon: ({ after }) =>
      says(after, GENERAL.it, GENERAL.they) && after.some(({ key }) => key.includes("?"))
        ? { type: "noted" }
        : { type: "abandon" },
    start_over: plainly("start_over"),
    repeat: plainly("repeat"),
    out_of_scope: plainly("out_of_scope"),
    // "Don't add it" turns down what was offered. With nothing offered, there is only nothing to do.
    deny: ({ topic, state, before }) =>
      topic === "request" && (!state.question?.no || before.length > 0)
        ? { type: "noted", declined: true }
        : { type: "deny" },
    remark: plainly("noted"),
    nonsense: () => ({ type: "unclear", guesses: [] }),
  },
  continues: oneMatter("out_of_scope"),
};
