import { expect, type Locator } from "@playwright/test";
import { pseudoMessage } from "@/lib/platform/languages/pseudo";

/** Some words of an English message, as the pseudo-locale writes them. */
export const accented = (words: string): string => pseudoMessage(words).slice(1, -1);

/** All that can be read or heard within an element, hidden or not. It runs in the browser. */
function textsIn(root: Element): string[] {
  const ATTRIBUTES = ["aria-label", "aria-description", "aria-roledescription", "title", "placeholder", "alt"];
  function read(node: Node): string[] {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element) || node.matches("script, style")) return [];
    const inside = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
    return [...ATTRIBUTES.flatMap((name) => node.getAttribute(name) ?? []), ...inside.flatMap(read)];
  }
  return read(root);
}

/** The texts that still have a word in plain letters once `data`, the shop's own and what was typed, is taken out. */
export async function strayEnglish(root: Locator, data: readonly string[]): Promise<string[]> {
  const phrases = data
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const known = new RegExp(`(?<![A-Za-z])(?:${["https?://\\S+", ...phrases].join("|")})(?![A-Za-z])`, "g");
  const texts = new Set(await root.evaluate(textsIn));
  return [...texts].filter((text) => /[a-z]{2}/i.test(text.replace(known, " ")));
}

/** It lets the test go on, so that one run lists them all. */
export async function expectNoEnglish(root: Locator, data: readonly string[]): Promise<void> {
  expect.soft(await strayEnglish(root, data), "stray English").toEqual([]);
}
