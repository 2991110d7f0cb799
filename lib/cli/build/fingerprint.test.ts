import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { fingerprintSources } from "./fingerprint";

const root = mkdtempSync(join(tmpdir(), "throughline-sources-"));
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ["app/page.tsx", true],
  ["lib/core/money.ts", true],
  ["package-lock.json", true],
  ["proxy.ts", true],
  ["lib/core/money.test.ts", false],
  ["docs/api.md", false],
])("a change to %s needs a new build: %s", (path, rebuilds) => {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), "before");
  const before = fingerprintSources(root);
  writeFileSync(join(root, path), "after");
  expect(fingerprintSources(root) !== before).toBe(rebuilds);
});
