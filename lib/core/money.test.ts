import { expect, test } from "vitest";
import { fieldToMinor } from "./money";

test.each([
  ["7.50", 750],
  [" 7,5 ", 750],
  ["1200,00", 120_000],
  ["1,200", null],
  ["1,200,50", null],
  ["7.505", null],
])("the field %j holds %j cents", (typed, expected) => expect(fieldToMinor(typed, "USD")).toBe(expected));
