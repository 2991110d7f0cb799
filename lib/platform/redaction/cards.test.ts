import { expect, test } from "vitest";
import { maskCards } from "./cards";

test.each([
  ["use 4242424242424242 please", "use [card number] please"],
  ["4242 4242 4242 4242, 12/28", "[card number], 12/28"],
  ["+4242424242424242", "+[card number]"],
  ["4242424242424242@12.28 jo@example.com", "[card number]@12.28 jo@example.com"],
  ["5555-5555-5555-4444", "[card number]"],
  ["3782 822463 10005", "[card number]"],
  ["take 2 4242 4242 4242 4242 12 28", "take 2 [card number] 12 28"],
])("a card number is masked in %j", (text, masked) => {
  expect(maskCards(text)).toBe(masked);
});

test.each([
  ["a wrong checksum", "4242424242424241"],
  ["no issuer's prefix", "9999999999999995"],
  ["a barcode that passes the card checksum too", "4000000000006"],
  ["the digits of an email address", "write to jo.4242424242424242@example.com"],
  ["a phone number", "+1 415 555 0132"],
  ["a phone number that passes the card checksum", "+49 151 23456001"],
])("%s is left alone", (_, text) => {
  expect(maskCards(text)).toBe(text);
});
