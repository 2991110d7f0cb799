import { expect, test } from "vitest";
import { mismatchOf } from "./mismatch";
import { samplesOf } from "./samples";

const PRICE = "{title} is {price}.";
const DAYS = "{days, plural, =0 {No returns.} one {# day to return it.} other {# days to return it.}}";
const STATUS = "{status, select, shipped {Sent by {carrier}.} cancelled {Cancelled.} other {Order {number} is open.}}";

test.each([
  ["values in another order", PRICE, "{price} buys you {title}!"],
  ["markup, which is text", PRICE, "<b>{title}</b> & <i>{price}"],
  ["an apostrophe that is doubled", PRICE, "C'est l''{title} : {price}"],
  ["a number stated outside its plural", "{n, plural, one {# item} other {# items}}", "Items: {n}"],
  ["a plural for a plain number", "Items: {n, number}", "{n, plural, one {# item} other {# items}}"],
  [
    "no number where the original has none",
    "{n, plural, one {An item} other {# items}}",
    "{n, plural, =1 {One} other {# of them}}",
  ],
  [
    "a value moved out of its branch",
    STATUS,
    "{number}: {status, select, shipped {with {carrier}} cancelled {off} other {open}}",
  ],
  ["a branch of its own", STATUS, STATUS.replace("other", "paid {{number} is paid.} other")],
])("takes %s", (_, original, wording) => {
  expect(mismatchOf(original, wording, "en")).toBeUndefined();
});

test.each([
  [PRICE, "  ", "empty", "empty"],
  [PRICE, `${PRICE}${"!".repeat(1000)}`, "too_long", "at most 1000"],
  [PRICE, "{title} is {price", "syntax", "character 12: a brace is not closed"],
  [PRICE, "{title} is {price}}", "syntax", "closing brace"],
  [PRICE, "l'{title} : {price}", "syntax", "apostrophe"],
  [DAYS, "{days, plural, one {# day}}", "syntax", "no “other” branch"],
  [PRICE, "{title} is cheap.", "dropped_value", "{price}"],
  [
    STATUS,
    STATUS.replace("{carrier}", "post"),
    "dropped_value",
    "{carrier}, which the original states when status is “shipped”",
  ],
  [STATUS, "{status, select, shipped {Sent.} cancelled {{carrier}} other {{number}}}", "dropped_value", "{carrier}"],
  [STATUS, STATUS.replace("other", "paid {Paid.} other"), "dropped_value", "{number}"],
  [DAYS, DAYS.replace("# days", "Some days"), "dropped_value", "{days}"],
  [DAYS, DAYS.replace("one", "=30 {A month.} one"), "dropped_value", "{days}"],
  [PRICE, "{title} is {price}, {name}.", "unknown_value", "no value {name} here. This message has {title}, {price}"],
  ["Hello.", "Hello {constructor}.", "unknown_value", "has none"],
  [PRICE, "{title} is {price, number}.", "wrong_type", "{price} is text"],
  [PRICE, "{title, select, other {{title}}} {price}", "wrong_type", "{title} is text"],
  [STATUS, `${STATUS} {status}`, "wrong_type", "{status} is a choice of branch"],
  ["{n, number} left", "{n, number, percent} left", "wrong_type", "the number that it is"],
  [DAYS, DAYS.replace("plural,", "plural, offset:1"), "wrong_type", "the number that it is"],
  [STATUS, STATUS.replace("cancelled {Cancelled.}", ""), "lost_branch", "“cancelled”"],
  [DAYS, DAYS.replace("=0 {No returns.}", ""), "lost_branch", "“=0”"],
])("for %s, refuses %s", (original, wording, cause, words) => {
  expect(mismatchOf(original, wording, "en")).toEqual({ cause, message: expect.stringContaining(words) });
});

test("samples take every branch, also of a plural inside a select", () => {
  const message = `{way, select, post {${DAYS}} other {Ask {shop} about {what}.}}`;
  const samples = samplesOf([message], "en", new Map([["shop", "Ash & Oak"]]));
  expect(samples.map(({ when, say }) => [when, say(message)])).toEqual([
    ["way: post, days: 0", "No returns."],
    ["way: post, days: 1", "1 day to return it."],
    ["way: post, days: 2", "2 days to return it."],
    ["way: other", "Ask Ash & Oak about [what]."],
  ]);
});
