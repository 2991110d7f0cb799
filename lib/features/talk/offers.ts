import { ANSWER } from "@/lib/understanding/model/arguments";
import { type Offers, offer, plainOffer } from "@/lib/understanding/model/offer";

export const OFFERS: Offers = {
  greeting: plainOffer("greeting", "Says hello"),
  thanks: plainOffer("thanks", "Says thank you"),
  goodbye: plainOffer("goodbye", "Says goodbye"),
  help: plainOffer("help", "Asks what the assistant is or can do"),
  affirm: plainOffer("affirm", "Says yes to the question"),
  deny: plainOffer("deny", "Says no to the question, or to a summary"),
  answer: offer(
    "Answers the question with one of its choices, or with what it waits for",
    { text: ANSWER },
    ({ text }, { message }) => ({ type: "answer", text: text ?? message }),
  ),
  resume: plainOffer("resume", "Asks where things were left, or to go on with them"),
  abandon: plainOffer("abandon", "Gives up on what is unfinished: never mind"),
  start_over: plainOffer("start_over", "Wants to start again from nothing"),
  repeat: plainOffer("repeat", "Asks to hear the last answer again"),
  noted: plainOffer("noted", "Only remarks on something, or says what not to do"),
  out_of_scope: plainOffer("out_of_scope", "Has nothing to do with the shop"),
};
