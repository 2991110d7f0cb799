import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldValue } from "./known-values";
import { createRedactor } from "./redact-text";

test.each([
  ["write to jo.b+shop@example.co.uk.", "write to [email 1]."],
  ["jo dot b at example dot com", "[email 1]"],
  ["ring (415) 555-0132 x12", "ring [phone 1]"],
  ["GB29 NWBK 6016 1331 9268 19 is mine", "[iban 1] is mine"],
  ["from 2001:db8::8a2e:370:7334 and 10.0.0.1.", "from [ip 1] and [ip 2]."],
  ["it is 078-05-1120", "it is [id 1]"],
  [
    "hi im priya raman, ship to 14 elm street, springfield il 62704 please",
    "hi im [name 1], ship to [address 1] please",
  ],
  ["Hauptstraße 5, 10115 Berlin. Can you?", "[address 1]. Can you?"],
  ["see https://shop.example/track/abc?sig=1.", "see [link 1]."],
  ["483920", "[code 1]"],
])("%j reads %j", (text, redacted) => {
  expect(createRedactor().redact(text)).toBe(redacted);
});

test.each([
  "Where is order 1042? I paid $1,249.90 on 2026-03-04.",
  "Add 2 Burton Ripcord boards to my cart",
  "Will you ship to Germany by Friday?",
  "order_0123456789abcdefghij expires at 2026-12-25T19:08:10.000Z",
])("%j stays readable", (text) => {
  expect(createRedactor([], { shopWords: new Set(["burton", "ripcord"]) }).redact(text)).toBe(text);
});

test("a known value goes wherever it recurs, under one placeholder, and spares everyday words", () => {
  const form = { name: "Hope Green", city: "Reading", region: "IN", postalCode: "SW1A 1AA", line2: "王小明" };
  const redactor = createRedactor(Object.entries(form).map(([field, value]) => fieldValue(field, value)));
  expect(redactor.redact("hope  GREEN, Hope Green, in reading, IN sw1a1aa 我是王小明")).toBe(
    "[name 1], [name 1], in [address 1], [address 2] [address 3] 我是[address 4]",
  );
  expect(redactor.redact("i hope it comes in green")).toBe("i hope it comes in green");
  expect(redactor.original("[address 1]")).toBe("reading");
});

test("a known value never survives, whatever surrounds it", () => {
  const value = fc.stringMatching(/^[a-z]{6,12}( [a-z0-9]{3,8}){0,20}$/);
  fc.assert(
    fc.property(value, fc.string(), fc.string({ unit: "grapheme" }), (known, before, after) => {
      expect(createRedactor([known]).redact(`${before} ${known} ${after}`)).not.toContain(known);
    }),
    { seed: 7, numRuns: 200 },
  );
});

const SAMPLE = "../shared/data/personal-data.jsonl";
const TARGETS: Record<string, number> = { PERSON: 0.7, STREET_ADDRESS: 0.7, PHONE_NUMBER: 0.9 };

test.skipIf(!existsSync(SAMPLE))("recall on a public sample meets each kind's target", () => {
  const removed = new Map<string, boolean[]>();
  for (const line of readFileSync(SAMPLE, "utf8").trim().split("\n")) {
    const { text, personal } = JSON.parse(line);
    const redacted = createRedactor().redact(text);
    for (const { kind, value } of personal)
      removed.set(kind, [...(removed.get(kind) ?? []), !redacted.includes(value)]);
  }
  expect(removed.size).toBeGreaterThan(0);
  for (const [kind, each] of removed) {
    expect(each.filter(Boolean).length / each.length, kind).toBeGreaterThanOrEqual(TARGETS[kind] ?? 0.99);
  }
});
