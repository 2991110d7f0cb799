import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brandColours } from "@/components/chat/brand-colours";
import { contrast } from "@/lib/core/colour";

const TOKENS = [...readFileSync("app/globals.css", "utf8").matchAll(/--color-([\w-]+): light-dark\((#\w+), (#\w+)\)/g)];
const PAGES = ["canvas", "surface", "raised", "sunken"];
const TONES = ["success", "warning", "danger", "info"];
const TINTS = [...TONES, "accent"].map((tone) => `${tone}-soft`);

function pairs(inks: string[], backgrounds: string[], least: number): [string, string, number][] {
  return inks.flatMap((ink) => backgrounds.map((background): [string, string, number] => [ink, background, least]));
}

const PAIRS = [
  ...pairs(["ink", "muted", "faint", "accent-ink", ...TONES], [...PAGES, "hover", ...TINTS], 4.5),
  ...pairs(["on-accent"], ["accent"], 4.5),
  ...pairs(["control", "accent", "chart-1", "chart-2", "chart-3", "chart-4", "chart-5"], ["surface", "raised"], 3),
];

test("black on white is 21 to 1, and the lightest grey that passes on white is #767676", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeGreaterThan(4.5);
  expect(contrast("#777777", "#ffffff")).toBeLessThan(4.5);
});

describe.each(["light", "dark"] as const)("the %s theme", (theme) => {
  const colours = Object.fromEntries(TOKENS.map(([, name, light, dark]) => [name, theme === "light" ? light : dark]));

  test("text and controls meet WCAG AA on every background", () => {
    expect(PAIRS.filter(([ink, background, least]) => contrast(colours[ink], colours[background]) < least)).toEqual([]);
  });

  test("whatever colour a shop picks, the chat's text can be read", () => {
    const anyColour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
    fc.assert(
      fc.property(anyColour, (colour) => {
        const brand = brandColours(colour, theme);
        expect(contrast(brand["on-accent"], brand.accent)).toBeGreaterThanOrEqual(4.5);
        expect(contrast(brand["accent-ink"], brand["accent-soft"])).toBeGreaterThanOrEqual(4.5);
        expect(contrast(brand["accent-ink"], colours.surface)).toBeGreaterThanOrEqual(4.5);
      }),
      { seed: 1, numRuns: 300, examples: [["#ffffff"], ["#000000"], ["#ffff00"]] },
    );
  });
});
