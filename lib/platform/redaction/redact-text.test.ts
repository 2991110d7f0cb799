import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldValue } from "./known-values";
import { createRedactor } from "./redact-text";

test.each([
  ["write to pat.o'neil@example.com or pat.o’shea@example.com", "write to [email 1] or [email 2]"],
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

test.each([
  ["the gate code is 4821#, leave it inside", "the gate code is [code 1], leave it inside"],
  ["Door code: B1974", "Door code: [code 1]"],
  ["buzzer 12B4", "buzzer [code 1]"],
  ["buzzer #12 please", "buzzer [code 1] please"],
  ["the code for the side gate is 19 74", "the code for the side gate is [code 1]"],
  ["buzzer 1174 then second floor", "buzzer [code 1] then second floor"],
  ["gate 4821 and leave it by the door", "gate [code 1] and leave it by the door"],
  ["lockbox 4419 by the porch", "lockbox [code 1] by the porch"],
  ["keypad is 4821", "keypad is [code 1]"],
  ["the gate is 4821#", "the gate is [code 1]"],
  ["gatecode 4821", "gatecode [code 1]"],
  ["door-code: 1234", "door-code: [code 1]"],
  ["7731 is the garage code", "[code 1] is the garage code"],
  ["key safe combination 0451.", "key safe combination [code 1]."],
  ["the combo to the shed is 3391", "the combo to the shed is [code 1]"],
  ["gate code is OPENSESAME, thanks", "gate code is [code 1], thanks"],
  ["the door code is four eight two one ok", "the door code is [code 1] ok"],
  ["use code 4821 to get in", "use code [code 1] to get in"],
  ["call #5550132 or tel5550133", "call #[phone 1] or tel[phone 2]"],
  ["order 1042, ring 5035550187", "order 1042, ring [phone 1]"],
  ["my passport is W9389413", "my passport is [id 1]"],
  ["it is for the Okonkwo family", "it is for the [name 1] family"],
  ["use my Priyanka Thorncastle's card", "use my [name 1]'s card"],
  ["THIS IS PRIYA", "THIS IS [name 1]"],
])("what opens a door or names a person goes from %j", (text, redacted) => {
  expect(createRedactor().redact(text)).toBe(redacted);
});

test.each([
  "Hola",
  "Bonjour, do you sell mugs?",
  "The mail server answered 550 (EENVELOPE)",
  "where is #W9389413?",
  "W9389413",
  "my order number is 3348917502",
  "discount code 2024 does not work",
  "the gate code is wrong",
  "is the door mat 60 cm wide?",
  "I need a garage door 2400 wide",
  "I need a door 2400 by 900",
  "my door is 1981, will it fit?",
  "the keypad is 1200 rupees",
  "can I pay with my Monzo card?",
  "do you have a shop in Ludhiana?",
  "are the Zorvath Quill boots waterproof?",
])("%j holds nothing personal", (text) => {
  expect(createRedactor().redact(text)).toBe(text);
});

test("a buyer's name that is also the shop's word goes only where it names them", () => {
  const redactor = createRedactor([{ kind: "name", value: "Odalys Green" }], { shopWords: new Set(["green", "mug"]) });
  const kept = ["Green", "I added Mug (Green)"];
  expect([kept.map(redactor.redact), kept.map(redactor.redactShopText)]).toEqual([kept, kept]);
  expect(redactor.redact("Odalys Green, or Mrs Green, or Green Odalys")).not.toMatch(/green|odalys/i);
});

test("a redactor stops learning at its bound, and keeps what it knew", () => {
  const redactor = createRedactor(["vexmoor"]);
  for (let count = 0; count < 5000; count++) redactor.learn(`${count}q b c d e f g h i j k l`);
  redactor.learn("yallowby");
  expect(redactor.redact("vexmoor yallowby")).toBe("[value 1] yallowby");
});

test("values that are given one number still get a placeholder each", () => {
  const redactor = createRedactor([], { numberOf: () => 7 });
  expect(redactor.redact("a@x.example b@x.example c@x.example")).toBe("[email 7] [email 100002] [email 100003]");
});

test("an excerpt does not cost as much as the long value that it lies in", () => {
  const text = "1-".repeat(2048);
  const excerpt = createRedactor().excerpts(text);
  const before = process.cpuUsage();
  const shown = Array.from({ length: 4000 }, (_, start) => excerpt({ start, end: start + 1 }));
  expect(process.cpuUsage(before).user / 1000, "milliseconds").toBeLessThan(500);
  expect(new Set(shown).size).toBe(1);
});
