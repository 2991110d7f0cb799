import { toMinor } from "@/lib/core/money";
import { says, splitWords } from "@/lib/understanding/link/words";
import { WORDS } from "@/lib/understanding/words";
import { linksIn, numbersIn } from "./figures";
import { type Argument, type Given, type Referent, Ungrounded } from "./offer";

type One<Value> = Argument<Value | undefined>;

const SHORT_ID = /^[pcia]\d{1,3}$/;
const WORDS_CHARACTERS = 80;

function refuse(): never {
  throw new Ungrounded();
}

function one<Value>(takes: string, read: (value: string, given: Given) => Value): One<Value> {
  return {
    takes,
    read: ([value, another], given) => (another ? refuse() : value && read(value, given)) as Value | undefined,
  };
}

/** It may be given more than once. */
export function several<Value>({ takes, read }: One<Value>): Argument<Value[]> {
  return {
    takes: `${takes}; may be repeated`,
    read: (values, given) => values.flatMap((value) => [read([value], given)].filter((each) => each !== undefined)),
  };
}

/** As whole words: "ob@example.org" is not in "bob@example.org", nor "100" in "1001". */
function isTyped(value: string, { message }: Given): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");
  const sought = plain(value).replace(/[\^$.*+?()[\]{}|\\/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}][.@_+-]?)${sought}(?![.@_+-]?[\\p{L}\\p{N}])`, "u").test(plain(message));
}

/** A reply may echo them, as in "I found no …". So the model's own are a short phrase, with no link and no new number. */
function checkedWords(value: string, given: Given): string {
  if (isTyped(value, given) || given.options.includes(value)) return value;
  const known = new Set(numbersIn([given.message, ...given.options].join(" ")));
  const isPhrase = value.length <= WORDS_CHARACTERS && !/[[!?:]|\.\s/.test(value) && linksIn(value).length === 0;
  return isPhrase && (value.match(/\d+(?:\.\d+)?/g) ?? []).every((digits) => known.has(Number(digits)))
    ? value
    : refuse();
}

/** The model's own wording. */
export function words(takes: string): One<string> {
  return one(takes, checkedWords);
}

/** The model's own wording of what is asked. It is only looked up, and never shown. */
export function question(takes: string): One<string> {
  return one(takes, (value) => value);
}

/** Counts only if it is in this very message. */
export function typed(takes: string): One<string> {
  return one(`${takes}, copied from the message`, (value, given) => (isTyped(value, given) ? value : refuse()));
}

export function oneOf<const Value extends string>(values: readonly Value[], takes = ""): One<Value> {
  return one(
    [values.join(" | "), takes].filter(Boolean).join(": "),
    (value) => values.find((each) => each === value.toLowerCase()) ?? refuse(),
  );
}

export function flag(when: string): One<boolean> {
  return one(`"yes" if ${when}`, (value) => ["yes", "true"].includes(value.toLowerCase()));
}

/** A number in the message, a quantity in the cart or an order, what two of those come to, or fewer than they have. */
export function count(takes: string): One<number> {
  return one(takes, (value, { message, quantities }) => {
    const isDoubled = says(splitWords(message), WORDS.doubling);
    const said = [1, ...(isDoubled ? [2] : []), ...numbersIn(message).slice(0, 20)];
    const known = [...new Set([...said, ...quantities])];
    const reached = known.flatMap((each) => said.flatMap((by) => [each + by, each - by, each * by, each / by]));
    const number = Number(value);
    if (number >= 0 && quantities.some((held) => number < held)) return number;
    return [...known, ...reached].some((each) => each === number || each === -number) ? number : refuse();
  });
}

/** In minor units. It is a number in the message, or a price that the model was given. */
export function amount(takes: string): One<number> {
  return one(`${takes}, such as 19.99`, (value, { message, currency, pricesMinor }) => {
    const minor = toMinor(value, currency) ?? refuse();
    return pricesMinor.includes(minor) || numbersIn(message).includes(Number(value)) ? minor : refuse();
  });
}

/** An id that it was given for one of these kinds, or else words. */
export function idOrWords<Kind extends Referent["kind"]>(
  kinds: readonly Kind[],
  takes: string,
): One<Extract<Referent, { kind: Kind }> | { kind: "words"; words: string }> {
  return one(takes, (value, given) => {
    const referent = given.ids.get(value);
    if (kinds.some((kind) => kind === referent?.kind)) return referent as Extract<Referent, { kind: Kind }>;
    // A SKU or a paper size may look like an id.
    return SHORT_ID.test(value) && !isTyped(value, given)
      ? refuse()
      : { kind: "words", words: checkedWords(value, given) };
  });
}

export const ORDER_NUMBER = one("its number, from `orders` or the message", (value, given) =>
  given.orderNumbers.includes(value) || isTyped(value, given) ? value : refuse(),
);

/** Changes what an argument's value is read as. */
export function mapped<From, To>({ takes, read }: One<From>, change: (value: From) => To): One<To> {
  return {
    takes,
    read(values, given) {
      const value = read(values, given);
      return value === undefined ? undefined : change(value);
    },
  };
}

/** The label of a choice, or what the open question waits for, checked as it would be in the command that it fills. */
export const ANSWER = one(
  "the id of a choice, or else the answer alone; leave it out if the whole message is the answer",
  (value, given) => {
    const referent = given.ids.get(value);
    if (referent?.kind === "choice") return referent.label;
    const { read } = given.expects === "number" ? count("") : given.expects === "options" ? words("") : typed("");
    return String(read([value], given));
  },
);
