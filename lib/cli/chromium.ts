import { existsSync } from "node:fs";
import { findOnPath } from "./programs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser for the end-to-end tests: CHROMIUM_PATH, or one that is already on this machine. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  return NAMES.map(findOnPath).find(Boolean) ?? (existsSync(MACOS_CHROME) ? MACOS_CHROME : undefined);
}
