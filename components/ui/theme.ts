import { z } from "zod";

export const THEME_COOKIE = "theme";
export const themeSchema = z.enum(["system", "light", "dark"]).catch("system");
export type Theme = z.infer<typeof themeSchema>;

const YEAR_SECONDS = 365 * 24 * 3600;

export function currentTheme(): Theme {
  return themeSchema.parse(document.documentElement.dataset.theme);
}

/** Kept in a cookie so that the server renders the right theme, with no flash and no inline script. */
export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
