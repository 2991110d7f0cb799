import { expect, test } from "vitest";
import { actionInWords, summaryOf } from "./entry-words";

test("an entry reads in words and amounts", () => {
  expect(actionInWords("staff.change_role")).toBe("Staff: change role");
  expect(summaryOf({ detail: { number: "1004", amountMinor: 5400, note: null } }, "USD")).toBe(
    "Number: 1004 · Amount: $54.00",
  );
});
