import type { WordList } from "@/lib/core/languages/word-lists";
import { truncate } from "@/lib/core/text";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { Command } from "@/lib/core/vocabulary/command";
import type { GoalKind } from "@/lib/core/vocabulary/goals";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import type { InterpreterContext } from "@/lib/engine/interpreter";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { says, typedAs } from "@/lib/understanding/link/words";
import type { Offers } from "@/lib/understanding/model/offer";
import type { Request, ScoredLabel, TaggedWord } from "@/lib/understanding/parse/requests";

/** Words with one role, side by side. */
export type Span = { role: string; words: TaggedWord[]; text: string };

/** The closed forms in a request. */
export type Details = { orderNumber?: string; email?: string; address?: AddressDraft };

/** One request under one of its labels, with all that is known around it. */
export type Heard = InterpreterContext &
  ScoredLabel &
  Details & {
    text: string;
    words: TaggedWord[];
    spans: Span[];
    /** The likeliest label of each request that it was joined from. */
    parts: ScoredLabel[];
    /** It has a question mark. */
    asks: boolean;
    /** What the rest of the message only remarks on. */
    remarks: TaggedWord[];
    /** The words of the request that follows it. */
    after: TaggedWord[];
    /** The words of the whole message. */
    message: TaggedWord[];
    /** The likeliest intents of the message's other requests. */
    others: string[];
    /** The commands of the requests before it in the message, remarks aside. */
    before: readonly Command[];
    /** How near in meaning the nearest product is, from 0 to 1. Worked out only for a message that asks for nothing. */
    nearness: number;
    /** The intents with the trait `way_out`. */
    waysOut: readonly string[];
    names: NameIndex;
    currency: string;
  };

/** Besides the intents: words that lean on what came before, that ask for nothing, and that mean nothing. */
export type Sense = IntentName | "fragment" | "remark" | "nonsense";

/** `as` has it read under another label. Null means that it cannot be this, here. */
export type Read = Command | Command[] | { as: Sense; topic?: string } | null;
export type Reader = (heard: Heard) => Read;

/**
 * - `way_out` gets the buyer out of a question, however that is put.
 * - `change` alters a cart or an order, so "I was going to, but" takes it back.
 * - `may_ask_to_pay` is how a buyer asks for another way to pay.
 */
export type IntentTrait = "way_out" | "change" | "may_ask_to_pay";

/** How a feature turns typed words into its commands. Where several could, the last in the list of features is first. */
export type Reads = {
  /** The commands that a language model may give. */
  offers?: Offers;
  readers?: Partial<Record<Sense, Reader>>;
  intentTraits?: { [Each in IntentTrait]?: readonly IntentName[] };
  /** The command for a question that an article lists. */
  listedQuestion?(question: string): Command & { type: IntentName };
  /** Gets the whole message before any label is read: for words that its open work is waiting for. */
  awaited?: Reader;
  /** Whether a request only goes on with the one before it, so that the two are read as one. It may give the one whose labels stand. */
  continues?(earlier: Request, later: Request): boolean | Request;
  /** The one command that does the work of two from one message, where there is one. */
  merges?(earlier: Command, later: Command): Command | null;
};

export function spansOf(words: readonly TaggedWord[], message: string): Span[] {
  const runs: TaggedWord[][] = [];
  for (const [at, word] of words.entries()) {
    if (word.role && word.role === words[at - 1]?.role) runs.at(-1)?.push(word);
    else if (word.role) runs.push([word]);
  }
  return runs.map((run) => ({ role: run[0]?.role ?? "", words: run, text: truncate(typedAs(message, run), 200) }));
}

export function tagged({ spans }: Pick<Heard, "spans">, ...roles: string[]): Span[] {
  return spans.filter(({ role }) => roles.includes(role));
}

export function wordsBefore({ words }: Heard, span: Span, count: number): TaggedWord[] {
  return words.filter(({ start }) => start < (span.words[0]?.start ?? 0)).slice(-count);
}

export function wordAfter({ words }: Heard, span: Span): TaggedWord | undefined {
  return words.find(({ start }) => start >= (span.words.at(-1)?.end ?? 0));
}

export function textOf(heard: Heard, role: string): string | undefined {
  return tagged(heard, role)[0]?.text;
}

export function isPursuing({ goals }: Heard, kind: GoalKind): boolean {
  return goals.some((goal) => goal.kind === kind && goal.status !== "paused");
}

export function intentOf({ labels }: Request): string {
  return labels[0]?.intent ?? "";
}

export function has({ words }: Request, ...roles: string[]): boolean {
  return words.some(({ role }) => roles.includes(role));
}

/** For matters that are told over several sentences. */
export function oneMatter(...intents: IntentName[]): NonNullable<Reads["continues"]> {
  return (earlier, later) => intentOf(earlier) === intentOf(later) && intents.includes(intentOf(later) as IntentName);
}

export function isWayOut({ intent, topic, confidence, words, waysOut }: Heard): boolean {
  return waysOut.includes(intent) && topic === "" && confidence >= 0.8 && words.length <= 12;
}

/** "Don't cancel it": gives up the open goal of this kind, if the request turns down one of these verbs. */
export function callsOff(kind: GoalKind, verbs: WordList): Reader {
  return ({ goals, words }) => {
    const goal = goals.find((each) => each.kind === kind);
    return goal && says(words, verbs) ? { type: "abandon", goalId: goal.id } : null;
  };
}
