import { afterEach, expect, test, vi } from "vitest";
import { ENGLISH } from "@/lib/core/languages/speech";
import { compileMessage } from "@/lib/core/messages/catalog";
import { partsOf } from "@/lib/core/messages/syntax";
import { findLanguage } from "./languages";
import { localeAmong } from "./locale";
import { englishMessages } from "./originals";
import { PSEUDO_LOCALE, pseudoMessage } from "./pseudo";

afterEach(() => void vi.unstubAllEnvs());

test("accents a message's words in every branch, and leaves its values as they are given", () => {
  const message = pseudoMessage(
    "🙂 {name}'s {count, plural, one {# mug} other {{kind, select, tin {{count} tins} other {mugs}}}}",
  );
  expect(compileMessage(message, PSEUDO_LOCALE).format({ name: "Ana", count: 2, kind: "tin" })).toBe(
    "⟦🙂 Ana'š 2 ţíñš⟧",
  );
});

test("every message keeps its values and branches", () => {
  for (const messages of englishMessages().values())
    for (const [id, message] of messages)
      expect(partsOf(pseudoMessage(message), "en"), id).toEqual(partsOf(message, "en"));
});

test("is served only where it is switched on, and is then read as English", () => {
  expect(localeAmong([ENGLISH], PSEUDO_LOCALE)).toBe("en-US");
  vi.stubEnv("TEST_PSEUDO_LOCALE", "on");
  expect(localeAmong([ENGLISH], PSEUDO_LOCALE)).toBe(PSEUDO_LOCALE);
  const pseudo = findLanguage(PSEUDO_LOCALE);
  expect([pseudo?.code, pseudo?.grammar]).toEqual([ENGLISH.code, ENGLISH.grammar]);
  expect(pseudo?.entries("core/messages/chat")["composer.send"]).toBe("⟦Šéñð⟧");
});
