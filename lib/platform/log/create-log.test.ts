import { expect, test } from "vitest";
import { createLog } from "./create-log";

function logged(error: unknown): string {
  const lines: string[] = [];
  createLog("error", { write: (line) => lines.push(line) }).error({ error }, "Failed");
  return lines.join("");
}

test("an error keeps its own words and its cause, and loses what it quotes", () => {
  const cause = new Error('Unexpected token in "say "zebrafish" now"');
  const line = logged(new Error("Could not reach jo@example.com", { cause }));
  expect(line).toContain("Could not reach [email 1]");
  expect(line).toContain("Unexpected token in …");
  expect(JSON.parse(line).error.frames[0]).toContain("create-log.test.ts");
  expect(line).not.toContain("zebrafish");
  expect(line).not.toContain("jo@example.com");
});
