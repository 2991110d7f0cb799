import type { gapMessages } from "@/drizzle/schema/insights";
import type { Speech } from "@/lib/core/languages/speech";
import { present } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import { ruleLabel } from "@/lib/core/vocabulary/cases";
import type { ProductSearch } from "@/lib/core/vocabulary/catalog";
import type { Criteria } from "@/lib/core/vocabulary/gaps";
import type { TextRange } from "@/lib/core/vocabulary/reading";
import { conversationSpeech } from "@/lib/journal/speech";
import { redactRows } from "@/lib/operations/trace/redactors";
import { wordsAround } from "@/lib/operations/trace/words-around";
import type { Ctx } from "@/lib/platform/context";
import { speaking } from "@/lib/platform/languages/speaking";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { isColour } from "@/lib/understanding/link/option-words";
import { splitWords } from "@/lib/understanding/link/words";
import { phraseKeyOf, shortHash } from "@/lib/understanding/teaching/phrase-key";
import { askingIn, hasPlaceholder, onlyAsksForAPerson, tellingWords } from "./asking";
import { KIND_OF_FAILURE, type Miss } from "./find-misses";
import { readTurns, sameMessage, type Turn } from "./read-turns";
import { type Need, type Sketch, type StoredSketch, sketchesOf } from "./sketch";

type Described = Omit<typeof gapMessages.$inferSelect, "gapId" | keyof StoredSketch>;
export type GapMessage = Described & { sketch: Sketch };

type Missed = Turn & Pick<Miss, "caseId" | "rule">;
type Wanted = Need & { subject: string | null; criteria: Criteria | null };

const SUBJECT_CHARACTERS = 80;
/** What is searched for with no thing named: "anything under $5". */
export const ANYTHING = "anything";

/** The part of a message that was not met, where it asked for several things. */
function rangeOf({ text, question, requests, intent, failure }: Turn): TextRange {
  const start = failure === "no_answer" && question ? text.indexOf(question) : -1;
  if (question && start >= 0) return { start, end: start + question.length };
  const others = requests?.filter(({ readings }) => readings[0]?.intent !== "remark") ?? [];
  const request = others.length > 1 ? others.findLast(({ readings }) => readings[0]?.intent === intent) : undefined;
  return { start: request?.start ?? 0, end: request?.end ?? text.length };
}

/** A colour that the catalogue lacks stays among the words for the thing, so it is taken out of them here. */
function searchedFor(search: ProductSearch, { failure, blockers }: Turn, redactor: Redactor): Wanted {
  const { text = "", category, brand, options, inStock, onSale, minPriceMinor, maxPriceMinor } = search;
  const words = redactor.redact(text);
  const colours = splitWords(words).filter((word, at, all) => isColour(word) && at < all.length - 1);
  const thing = colours.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), words);
  const subject = truncate([thing, category].join(" ").replace(/\s+/g, " ").trim() || ANYTHING, SUBJECT_CHARACTERS);
  const named = [...colours.map(({ key }) => key), ...options, ...(brand ? [brand] : [])]
    .map((option) => redactor.redact(option).toLowerCase())
    .filter((option) => !hasPlaceholder(option));
  const wished = [...new Set(named), ...(inStock ? ["in stock"] : []), ...(onSale ? ["on sale"] : [])];
  const inTheWay = blockers.map((code) => (code === "option" || code === "brand" ? named.toSorted().join() : code));
  return {
    ...{ subject, text: subject, isThing: true, criteria: { options: wished, minPriceMinor, maxPriceMinor } },
    matter: failure === "over_constrained" ? `in the way: ${[...new Set(inTheWay)].sort().join()}` : "",
  };
}

/** "Yes", "agent please" and a button all ask for a person without saying why. */
function saysNoReason({ rule, isTyped, intent, text }: Missed, redactor: Redactor): boolean {
  return (
    !isTyped || (rule === "requested" && (intent !== "request_human" || onlyAsksForAPerson(redactor.redact(text))))
  );
}

function wantedIn(turn: Missed, asking: TextRange, redactor: Redactor): Wanted | null {
  const { search, failure, rule } = turn;
  const plain = { matter: "", isThing: false, subject: null, criteria: null };
  if (
    search &&
    failure &&
    KIND_OF_FAILURE[failure] === "empty_search" &&
    (search.text || search.category || !search.need)
  )
    return searchedFor(search, turn, redactor);
  if (rule && saysNoReason(turn, redactor)) {
    const subject = rule === "requested" ? "Asked for a person, with no reason given" : ruleLabel(rule);
    return { ...plain, subject, text: subject, matter: `handoff: ${rule}` };
  }
  const text = askingIn(redactor.excerpts(turn.text)(asking));
  const isEmpty = failure === "unknown_reference" ? tellingWords(text).length === 0 : text === "";
  return turn.isTyped && !isEmpty ? { ...plain, text } : null;
}

function describe(turn: Missed, redactor: Redactor): (Described & { need: Need }) | null {
  const { conversationId, position, at, failure } = turn;
  const asking = rangeOf(turn);
  const wanted = wantedIn(turn, asking, redactor);
  if (!wanted) return null;
  const { subject, criteria, ...need } = wanted;
  const failedAs = failure && KIND_OF_FAILURE[failure];
  return {
    ...{ conversationId, position, at, asking, subject, criteria, need },
    // A whole sentence that was searched for names no thing, and was most likely a question.
    kind: failedAs === "empty_search" && !criteria ? "misread" : (failedAs ?? "handoff"),
    caseId: turn.caseId || null,
    wording: shortHash([need.matter, phraseKeyOf(need.text)]),
  };
}

/** A handoff with no reason of its own follows from the turn before, if that failed or answered a question. */
function causeOf(turn: Missed, before: Turn | undefined, redactor: Redactor): Missed {
  const mayBeCause =
    before?.isTyped && (before.failure ? KIND_OF_FAILURE[before.failure] : before.intent === "store_question");
  const follows = turn.rule === "requested" && mayBeCause && saysNoReason(turn, redactor);
  return follows ? { ...before, caseId: turn.caseId, rule: "" } : turn;
}

/** What each asked for, redacted and sketched. Those with no words to go by are left out. */
export async function describeMisses(ctx: Ctx, misses: readonly Miss[]): Promise<GapMessage[]> {
  const turns = await readTurns(ctx, misses);
  const missed = misses.flatMap(({ caseId, rule, ...address }) => {
    const turn = turns.find((each) => sameMessage(each, address));
    return turn ? { ...turn, caseId, rule } : [];
  });
  const previousOf = ({ conversationId, previous }: Turn) => ({ conversationId, position: previous ?? 0 });
  const earlier = await readTurns(ctx, missed.filter(({ caseId }) => caseId).map(previousOf));
  const before = (turn: Turn): Turn | undefined => earlier.find((each) => sameMessage(each, previousOf(turn)));
  const learn = await wordsAround(ctx, missed);
  const speeches = new Map<string, Speech>();
  for (const id of new Set(missed.map(({ conversationId }) => conversationId)))
    speeches.set(id, await conversationSpeech(ctx, id));
  const speechOf = ({ conversationId }: { conversationId: string }): Speech =>
    present(speeches.get(conversationId), "its speech");
  const shown = await redactRows(ctx, missed, {
    learn: (turn, redactor) => learn(turn, redactor),
    show: (turn, redactor) =>
      speaking(
        speechOf(turn),
        () => describe(causeOf(turn, before(turn), redactor), redactor) ?? describe(turn, redactor),
      ),
  });
  const described = shown.filter((each) => each !== null);
  const sketches = await sketchesByLanguage(ctx, described, speechOf);
  return described.flatMap((each) => {
    const [{ need: _, ...message }, sketch] = [each, sketches.get(each)];
    return sketch ? { ...message, sketch } : [];
  });
}

/** Each in its conversation's language, which decides its stems and whether the encoder is of any use. */
async function sketchesByLanguage<T extends { conversationId: string; need: Need }>(
  ctx: Ctx,
  messages: T[],
  speechOf: (message: T) => Speech,
): Promise<Map<T, Sketch | undefined>> {
  const groups = new Map<string, { speech: Speech; members: T[] }>();
  for (const message of messages) {
    const speech = speechOf(message);
    const group = groups.get(speech.language.code) ?? { speech, members: [] };
    group.members.push(message);
    groups.set(speech.language.code, group);
  }
  const sketches = new Map<T, Sketch | undefined>();
  for (const { speech, members } of groups.values()) {
    const made = await speaking(speech, () =>
      sketchesOf(
        ctx,
        members.map(({ need }) => need),
      ),
    );
    for (const [at, member] of members.entries()) sketches.set(member, made[at]);
  }
  return sketches;
}
