import { mix, readableOn, textOn } from "@/lib/core/colour";

const SURFACES = { light: "#ffffff", dark: "#16171a" };
/** Enough for a filled button to be told from the page; its label has a contrast of its own. */
const FILL_CONTRAST = 1.6;

export type BrandColours = Record<"accent" | "on-accent" | "accent-ink" | "accent-soft", string>;

/** The accent tokens for any colour a shop picks, adjusted until their text can be read. */
export function brandColours(colour: string, theme: keyof typeof SURFACES): BrandColours {
  const accent = readableOn(SURFACES[theme], colour, FILL_CONTRAST);
  const soft = mix(SURFACES[theme], accent, theme === "light" ? 0.1 : 0.2);
  return { accent, "on-accent": textOn(accent), "accent-soft": soft, "accent-ink": readableOn(soft, colour) };
}

/** On the root, so that menus and dialogs have them too. */
export function brandStyles(colour: string): string {
  const rule = (theme: keyof typeof SURFACES): string =>
    Object.entries(brandColours(colour, theme))
      .map(([name, value]) => `--color-${name}:${value}`)
      .join(";");
  const dark = rule("dark");
  return `:root{${rule("light")}}:root[data-theme=dark]{${dark}}@media(prefers-color-scheme:dark){:root[data-theme=system]{${dark}}}`;
}
