import { expect, test } from "vitest";
import { findLanguage } from "@/lib/platform/languages/languages";
import { speaking } from "@/lib/platform/languages/speaking";
import { halfSizeIn, numberIn, placesIn } from "./numbers";
import { splitWords } from "./words";

function read(code, reader, text) {
  const language = findLanguage(code);
  return speaking({ language, catalogLanguage: language }, () => reader(splitWords(text)));
}

test.each([
  ["en", "half a dozen", 6],
  ["en", "twenty five", 25],
  ["en", "1,200", 1200],
  ["en", "1.250", 1.25],
  ["es", "treinta y cinco", 35],
  ["es", "media docena", 6],
  ["es", "12,50", 12.5],
  ["pt", "duas dúzias", 24],
  ["pt", "1.200,50", 1200.5],
  ["de", "ein halbes Dutzend", 6],
  ["de", "fünfundzwanzig", 25],
  ["de", "0.750", 0.75],
  ["fr", "dix-huit", 18],
  ["fr", "quatre-vingts", 80],
  ["fr", "cent vingt", 120],
  ["fr", "cent quatre-vingts", 180],
  ["fr", "deux mille cinq cents", 2500],
  ["en", "100 dozen", 1200],
])("in %s, “%s” is %d", (code, text, number) => {
  expect(read(code, numberIn, text)).toBe(number);
});

test.each([
  ["en", "2nd", [2]],
  ["en", "first two", [1, 2]],
  ["es", "penúltima", [-2]],
  ["pt", "3º", [3]],
  ["de", "letzten beiden", [-2, -1]],
  ["fr", "avant-dernier", [-2]],
  ["fr", "2e", [2]],
])("in %s, “%s” points at %j", (code, text, places) => {
  expect(read(code, placesIn, text)).toEqual(places);
});

test("a half size is one size", () => {
  expect(read("en", halfSizeIn, "9 and a half")).toBe("9.5");
  expect(read("es", halfSizeIn, "42 y medio")).toBe("42.5");
  expect(read("en", halfSizeIn, "9 and a half kilos")).toBeUndefined();
});
