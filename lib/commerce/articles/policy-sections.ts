import { htmlToText } from "@/lib/commerce/catalog/import/html-text";
import { LIMITS } from "@/lib/core/limits";
import { storable, truncate } from "@/lib/core/text";

export type Section = { title: string; body: string };

const TITLE_CHARACTERS = 120;
const HEADING_CHARACTERS = 100;

// Characters for private use, which carry the markup that matters through `htmlToText`.
const [HEADING, BOLD, BOLD_END] = ["\uE000", "\uE001", "\uE002"];
const MARKS = /[\uE000-\uE002]/g;
const ALL_BOLD = /^\uE001[^\uE002]*[^\uE002.!]\uE002:?$/;

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

function markedLines(html: string): string[] {
  const marked = storable(html)
    .replace(MARKS, "")
    .replace(/<(?:h[1-6]|summary)(?:\s[^<>]*)?>\s*/gi, `<p>${HEADING}`)
    .replace(/<\/(?:h[1-6]|summary)>/gi, "</p>")
    .replace(/<(?:strong|b)(?:\s[^<>]*)?>/gi, BOLD)
    .replace(/(<br\s*\/?>)?\s*<\/(?:strong|b)>/gi, (whole, lineBreak?: string) =>
      lineBreak ? `${BOLD_END}<br>` : `${BOLD_END}${/^\s/.test(whole) ? " " : ""}`,
    );
  return htmlToText(`<div>${marked}</div>`).split("\n");
}

/** Many policies have no heading tags, and set a line in bold or in capitals instead. */
function isHeading(line: string, text: string): boolean {
  const inCapitals = /^[^\p{Ll}]*$/u.test(text) && /\p{Lu}{4}/u.test(text) && !/[.!]$|[\d$€£].*\d/.test(text);
  return text.length <= HEADING_CHARACTERS && (line.startsWith(HEADING) || ALL_BOLD.test(line) || inCapitals);
}

/** As few pieces as fit an article, cut between sentences where there are any. */
function piecesOf(text: string): string[] {
  const pieces = [""];
  for (const line of text.split(/(?<=\n)/))
    for (const { segment } of sentences.segment(line))
      for (const part of segment.match(new RegExp(`[^]{1,${LIMITS.articleCharacters}}`, "g")) ?? []) {
        if (`${pieces.at(-1)}${part}`.length > LIMITS.articleCharacters) pieces.push("");
        pieces[pieces.length - 1] += part;
      }
  return pieces.map((piece) => storable(piece.trim())).filter(Boolean);
}

function partsOf(html: string, policy: string): { heading: string; lines: string[] }[] {
  let part = { heading: "", lines: [] as string[] };
  const parts = [part];
  for (const line of markedLines(html)) {
    const text = line.replace(MARKS, "").trim();
    if (text === "" || text.toLowerCase() === policy.toLowerCase()) continue;
    // A heading with nothing under it yet keeps the next one as its first line.
    if (isHeading(line.trim(), text) && (part.lines.length > 0 || part.heading === "")) {
      part = { heading: text, lines: [] };
      parts.push(part);
    } else part.lines.push(text);
  }
  if (part.lines.length === 0) parts.at(-2)?.lines.push(part.heading);
  return parts;
}

/** A section for each heading, titled like "Refund policy: Exchanges". No two have the same title. */
export function sectionsOf({ title, html }: { title: string; html: string }): Section[] {
  const policy = storable(title).trim() || "Policy";
  const uses = new Map<string, number>();
  return partsOf(html, policy).flatMap(({ heading, lines }) => {
    const named = [policy, heading.replace(/:$/, "")].filter(Boolean).join(": ");
    const base = truncate(named, TITLE_CHARACTERS - " (9999)".length);
    return piecesOf(lines.join("\n")).map((body) => {
      const use = (uses.get(base) ?? 0) + 1;
      uses.set(base, use);
      return { title: use === 1 ? base : `${base} (${use})`, body };
    });
  });
}
