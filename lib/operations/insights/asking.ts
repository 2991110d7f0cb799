import { truncate } from "@/lib/core/text";
import { PLACEHOLDER } from "@/lib/understanding/buyer-redactor";
import { isTelling, splitWords } from "@/lib/understanding/link/words";

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Any question may have these, so they would make unlike questions look alike. */
const FRAME = wordSet(`offer offers available possible option options provide service services scheme program programme
  able way wondering wonder know tell ask question quick guys where when who why up out off into give go come instead
  myself someone somebody talk speak human agent person real products sorry morning afternoon evening advance curious`);

/** With only these, a request for a person does not say what it is about. */
const FOR_A_PERSON = wordSet(`chat live operator representative rep customer care support connect transfer put through
  manager supervisor member staff team anyone anybody bot robot help actual being escalate issue ticket case raise open
  call back callback contact let stop useless understand youre asap urgent urgently right people colleague first phone`);

/** With only these beside a removed value, a clause tells who is writing. */
const FOR_CONTACT = wordSet("name email mail address phone mobile number call ring reach text contact live reply back");

const GREETING =
  /^(?:(?:hi|hey|hiya|hello|good (?:morning|afternoon|evening)|ok|okay|so|and|also|um|sorry|quick question)\b(?: there)?[\s,.!:-]+)+/i;
const COURTESY = /(?:[\s,]+(?:please|pls|plz|thanks|thank you|thx|cheers))+(?=[\s.!?]*$)/i;
const ASKS = /^(?:can|could|do|does|did|is|are|will|would|may|have|any|what|whats|where|when|which|who|why|how)\b/i;

/** The encoder reads no further than about this. */
const ASKING_CHARACTERS = 300;

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}

/** The words of a redacted text that say what it is about. */
export function tellingWords(text: string): string[] {
  return splitWords(text.replace(PLACEHOLDER, " "))
    .filter((word) => isTelling(word) && !FRAME.has(word.key))
    .map(({ key }) => key);
}

export function onlyAsksForAPerson(text: string): boolean {
  return tellingWords(text).every((word) => FOR_A_PERSON.has(word) || FOR_CONTACT.has(word));
}

function withoutIntroductions(sentence: string): string {
  return sentence
    .split(/(?=,|\sand\b)/i)
    .filter((clause) => !hasPlaceholder(clause) || tellingWords(clause).some((word) => !FOR_CONTACT.has(word)))
    .join("")
    .replace(/^[\s,]+/, "");
}

export function isQuestion(sentence: string): boolean {
  return sentence.endsWith("?") || ASKS.test(sentence);
}

/** A redacted message without its greeting, its sender's details and, if a question stands by itself, the story round it. */
export function askingIn(redacted: string): string {
  const sentences = redacted
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => withoutIntroductions(sentence).replace(GREETING, "").replace(COURTESY, "").trim())
    .filter((sentence) => tellingWords(sentence).length > 0);
  const questions = sentences.filter(isQuestion);
  return truncate((questions.length > 0 ? questions : sentences).join(" ") || redacted.trim(), ASKING_CHARACTERS);
}
