import { expect, test } from "vitest";
import { changedLines, rowsOf, withOneMore } from "./edit-rows";

const line = (id: string, variantId: string | null, quantity: number) => ({ id, variantId, quantity, title: id });
const rows = rowsOf([line("a", "small", 2), line("b", "large", 1), line("c", "small", 1), line("d", null, 1)]);
const changing = (variantId: string, change: object) =>
  rows.map((row) => (row.variantId === variantId ? { ...row, ...change } : row));

test.each([
  ["nothing for an untouched order", rows, {}],
  ["one quantity for two lines of a variant", withOneMore(rows, { variantId: "small", title: "" }), { small: 4 }],
  ["a new variant", withOneMore(rows, { variantId: "hat", title: "" }), { hat: 1 }],
  [
    "the sum where a swap meets a line of that variant",
    changing("small", { insteadId: "large" }),
    { small: 0, large: 4 },
  ],
  ["the line's id where its variant is gone", changing("d", { quantity: 0 }), { d: 0 }],
])("an edit sends %s", (_, edited, wanted) => {
  expect(Object.fromEntries(changedLines(edited).map((each) => [each.variantId, each.quantity]))).toEqual(wanted);
});
