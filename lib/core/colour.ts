/** Colours here are six-digit hex, such as "#0f766e". */
const WHITE = "#ffffff";
const BLACK = "#000000";
const STEPS = 20;

/** WCAG 2 AA for ordinary text. */
const TEXT_CONTRAST = 4.5;

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG 2 ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [first, second] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

export function mix(from: string, towards: string, share: number): string {
  const target = channels(towards);
  const mixed = channels(from).map((channel, index) => Math.round(channel + ((target[index] ?? 0) - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** White or black, one of which reaches 4.5:1 on any colour. */
export function textOn(background: string): string {
  return contrast(WHITE, background) >= TEXT_CONTRAST ? WHITE : BLACK;
}

/** The colour, darkened or lightened just enough to stand out from the background. */
export function readableOn(background: string, colour: string, ratio = TEXT_CONTRAST): string {
  const extreme = textOn(background);
  const shades = Array.from({ length: STEPS }, (_, step) => mix(colour, extreme, step / STEPS));
  return shades.find((shade) => contrast(shade, background) >= ratio) ?? extreme;
}
