import { SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import type { Declaration } from "@/lib/engine/feature";
import { type Heard, oneMatter, type Read, type Reads } from "@/lib/understanding/choose/heard";
import { is, isPunctuation, says } from "@/lib/understanding/link/words";
import { ORDER_NUMBER, oneOf } from "@/lib/understanding/model/arguments";
import { offer } from "@/lib/understanding/model/offer";
import { WORDS as GENERAL } from "@/lib/understanding/words";
import { COMMANDS } from "./commands";
import { missed, staffOnly, turnFailed } from "./escalate";
import { caseReopened, caseResolved, leaveEmail, rateSupport } from "./follow-up";
import { held, holdPlaced, holdReleased, risk } from "./hold";
import { requestHuman } from "./request-human";
import { subjectPaused, subjectWasReturned, subjectWasTaken } from "./subjects";
import { TOOLS, WRITES } from "./tools";
import { meantForAssistant } from "./whose-message";
import { WORDS } from "./words";

export { escalate } from "./escalate";
export { holdChat } from "./hold";
export { handedOver } from "./replies";

function readRequest({ orderNumber, topic, words }: Heard): Read {
  // "I don't need a person", and not "no, I need a person", "I don't want a bot" or "why can't I get a person?".
  const wanting = words.findIndex((word) => is(word, WORDS.needing));
  const lead = words.slice(Math.max(0, wanting - 3), Math.max(0, wanting));
  const isDeclined = says(lead.slice(lead.findLastIndex(isPunctuation) + 1), GENERAL.negation);
  if (isDeclined && says(words.slice(wanting + 1, wanting + 3), WORDS.person)) return { type: "noted", declined: true };
  return {
    type: "request_human",
    orderNumber,
    aboutOrder: topic === "order" || says(words, WORDS.anOrder),
  };
}

const names = {
  commands: COMMANDS,
  goals: { [SUPPORT_GOAL]: { child: true } },
  tools: TOOLS,
  writes: WRITES,
};

export const handoff: Declaration<typeof names> & Reads = {
  ...names,
  area: "Asking for a person",
  offers: {
    request_human: offer(
      "Asks for a person",
      { order: { ...ORDER_NUMBER, takes: `the order that they want staff to take over: ${ORDER_NUMBER.takes}` } },
      ({ order }) => ({ type: "request_human", orderNumber: order }),
    ),
    risk: offer(
      "Reports fraud at this shop or a hacked account, or threatens it with the law. Not a theft that is mentioned in passing",
      { kind: oneOf(["fraud", "account_takeover", "legal"]) },
      ({ kind = "fraud" }) => ({ type: "risk", kind, confidence: 0 }),
    ),
  },
  intentTraits: { way_out: ["request_human"] },
  readers: {
    request_human: readRequest,
  },
  continues: oneMatter("request_human"),
  flows: { request_human: requestHuman, risk, leave_email: leaveEmail, rate_support: rateSupport },
  signals: {
    hold_placed: holdPlaced,
    hold_released: holdReleased,
    subject_paused: subjectWasTaken,
    subject_returned: subjectWasReturned,
    case_resolved: caseResolved,
    case_reopened: caseReopened,
  },
  traits: { opening: ["request_human"] },
  hooks: { held, subjectPaused, missed, turnFailed, staffOnly, meantForAssistant },
};
