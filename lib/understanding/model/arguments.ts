import { toMinor } from "@/lib/core/money";
import { fold } from "@/lib/core/text";
import { says, splitWords } from "@/lib/understanding/link/words";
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

function isTyped(value: string, { message }: Given): boolean {
  return fold(message).includes(fold(value));
}

/** A reply may echo them, as in "I found no …", so unless the buyer typed them they are few and hold no link. */
function checkedWords(value: string, given: Given, most = WORDS_CHARACTERS): string {
  return isTyped(value, given) || (value.length <= most && linksIn(value).length === 0 && !value.includes("["))
    ? value
    : refuse();
}

/** The model's own wording. */
export function words(takes: string, most?: number): One<string> {
  return one(takes, (value, given) => checkedWords(value, given, most));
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

/** A number in the message, a quantity in the cart or an order, or what two of those come to. */
export function count(takes: string): One<number> {
  return one(takes, (value, { message, quantities }) => {
    const isDoubled = says(splitWords(message), "both", "pair", "double", "twice", "half", "halve");
    const said = [1, ...(isDoubled ? [2] : []), ...numbersIn(message).slice(0, 20)];
    const known = [...new Set([...said, ...quantities])];
    const reached = known.flatMap((each) => said.flatMap((by) => [each + by, each - by, each * by, each / by]));
    const number = Number(value);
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
