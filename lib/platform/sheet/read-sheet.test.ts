import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { toCsv } from "@/lib/platform/csv";
import { readSheet } from "./read-sheet";

const LAYOUT = { columns: { name: ["Name"], note: ["Note"] }, required: ["name", "note"] } as const;
const read = (file: string | Buffer) => readSheet(Buffer.from(file), [LAYOUT]);

test("rows are numbered as a spreadsheet shows them, past a title, gaps and a cell of two lines", async () => {
  const sheet = await read(
    'Our list\n\nNAME;Other;note (short)\nA;x;"one\ntwo"\n;;\nNAME;Other;note (short)\n12" pan\n',
  );
  expect(sheet.ok && sheet.value.rows).toEqual([
    { row: 4, cells: { name: "A", note: "one\ntwo" } },
    { row: 7, cells: { name: '12" pan', note: "" } },
  ]);
});

test("text that looks like a formula is written harmlessly, and read back as it was", async () => {
  const texts = ["=1+1", "+44 20", "-5", "@home", 'a "b", c;\nd'];
  const csv = toCsv([["Name", "Note"], ...texts.map((text) => [text, -2])]);
  expect(csv).toContain("\r\n'=1+1,-2\r\n'+44 20,-2\r\n'-5,-2\r\n'@home,-2\r\n");
  const sheet = await read(csv);
  expect(sheet.ok && sheet.value.rows.map(({ cells }) => cells.name)).toEqual(texts);
});

test.each([
  ["", "The file is empty."],
  ["a,b\n1,2", "None of the first 30 rows is a header with the columns “Name” and “Note”."],
  ["Name,Remark\nA,b", "Row 1 looks like the header, but it lacks “Note”."],
  ["Name,Note,note\nA,b,c", "more than one column named “Note”"],
  ["Name,Note\nA,b\nB,12,50", "Row 3 has 3 cells, but the header has 2."],
  ['Name,Note\nA,b\nB,"cut sh', "Row 3 opens a quotation mark that is never closed."],
  [Buffer.from("Name,Note\nA,b\nCafé,c", "latin1"), "Row 3 has characters that are not UTF-8."],
  [Buffer.from("PK\x03\x04\x14\0\xff\xfe", "latin1"), "choose Save As and then “CSV UTF-8”"],
  [`Name,Note${",x".repeat(LIMITS.sheetColumns)}`, "limited to 1000 columns"],
  [`Name,Note\n\nA,${"x".repeat(LIMITS.sheetRowBytes + 9)}`, "Row 3 is over 1 MB"],
])("refusal %# names its cause", async (file, message) => {
  expect(await read(file)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});
