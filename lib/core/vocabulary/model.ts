export type Tokens = { input: number; output: number };

export const MODEL_PURPOSES = {
  reading: "Reading messages",
  answer: "Wording answers",
  suggestion: "Suggesting replies",
  summary: "Writing summaries",
};
export type ModelPurpose = keyof typeof MODEL_PURPOSES;

/** Why a language model's answer was not used. It is recorded with the decision, so it never quotes the provider. */
const MODEL_FAILURES = {
  timeout: "it took too long",
  rate_limited: "its provider's rate limit was reached",
  refused: "its provider refused the request",
  unavailable: "it could not be reached",
  cut_off: "it ran out of output tokens",
  invalid_answer: "its answer had the wrong form",
  ungrounded: "it named something that it was not given",
  unsure: "it was unsure",
  over_budget: "the day's tokens are used up",
  circuit_open: "it has just been failing",
};
export type ModelFailure = keyof typeof MODEL_FAILURES;

/** For a stored reason, which is only a string. */
export function whyModelFailed(failure: string): string {
  return MODEL_FAILURES[failure as ModelFailure] ?? failure;
}

/** What became of an answer that a model worded. */
export const VERDICTS = {
  shown: "It passed the check, and was shown",
  no_answer: "The model found no answer in the passages",
  no_reply: "The model gave no usable reply",
  too_long: "It is too long",
  unknown_passage: "It cites a passage that it was not given",
  inexact_quotation: "A quotation is not in its passage",
  unsupported_figure: "A number, price or link is not in the cited passage",
  forbidden_claim: "It states a price to pay, stock, an order's status or that something was done",
};
export type Verdict = keyof typeof VERDICTS;
