import { expect, test } from "vitest";
import { findLanguage } from "@/lib/platform/languages/languages";
import { askingIn } from "./asking";
import { topicOfQuestions } from "./topic";

test.each([
  ["hi there, do you do repairs please", "Do you do repairs?"],
  ["Hello! My father is in hospital. Can it be gift wrapped? Thanks", "Can it be gift wrapped?"],
  ["I need it wrapped. Is that possible?", "I need it wrapped"],
  ["my name is [name 1] and i want trade prices, call me on [phone 1]", "I want trade prices"],
  ["do you deliver to [address 1]?", "Do you deliver to …?"],
  ["can you engrave priyanka on order 10423 for $1000", "Can you engrave … on order … for $1000?"],
  ["Hi, my name is [name 1] and I need a surfboard", "I need a surfboard"],
  ["WHERE IS YOUR SHOWROOM???", "Where is your showroom?"],
  ["???", "A message with no words"],
])("%s reads as %s", (message, topic) => {
  expect(topicOfQuestions([askingIn(message)])).toBe(topic);
});

test("a wording with a removed value or an unknown word gives way to one without", () => {
  const askings = ["can you engrave [name 1] on it", "can you engrave zorblat on it", "do you do engraving"];
  expect(topicOfQuestions(askings)).toBe("Do you do engraving?");
});

test("a word of the shop's language stays in a topic, though it is a name elsewhere, and a name does not", () => {
  const topic = topicOfQuestions(["¿Se puede pagar con una tarjeta de Eliseo?"], [findLanguage("es")]);
  expect(topic).toBe("¿Se puede pagar con una tarjeta de …?");
});
