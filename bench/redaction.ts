/**
 * Redaction's recall, and how much harmless text it takes with it.
 *   npx tsx bench/redaction.ts [--languages es,de] PERSONAL.jsonl [MESSAGES.jsonl [CATALOGUE.csv]]
 */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parse } from "csv-parse/sync";
import { findLanguage } from "@/lib/platform/languages/languages";
import { createRedactor } from "@/lib/platform/redaction/redact-text";
import { tokenise } from "@/lib/platform/redaction/tokens";

type Row = { text: string; personal: { kind: string; value: string }[] };

const { values: options, positionals } = parseArgs({
  options: { languages: { type: "string", default: "en" } },
  allowPositionals: true,
});
const languages = options.languages.split(",").map((code) => {
  const language = findLanguage(code);
  if (!language) throw new Error(`There is no language "${code}"`);
  return language;
});
const [personalFile, messagesFile, catalogueFile] = positionals;
if (!personalFile) throw new Error("Name a JSON Lines file of { text, personal: [{ kind, value }] }");

function rowsOf(file: string): Row[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const redact = (text: string, words = new Set<string>()): string =>
  createRedactor([], { shopWords: { has: (word) => words.has(word), languages } }).redact(text);
const keysOf = (text: string): string[] => tokenise(text).map(({ key }) => key);
const wordsLeft = (redacted: string): string[] => keysOf(redacted.replace(/\[[a-z]+ \d+\]/g, " "));
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

const recall = new Map<string, { values: number; broken: number; gone: number }>();
for (const { text, personal } of rowsOf(personalFile)) {
  const redacted = redact(text);
  const left = new Set(wordsLeft(redacted));
  const elsewhere = new Set(keysOf(personal.reduce((rest, { value }) => rest.replaceAll(value, " "), text)));
  for (const { kind, value } of personal) {
    const tally = recall.get(kind) ?? { values: 0, broken: 0, gone: 0 };
    tally.values++;
    if (!redacted.includes(value)) tally.broken++;
    if (keysOf(value).every((key) => !left.has(key) || elsewhere.has(key))) tally.gone++;
    recall.set(kind, tally);
  }
}
console.table(
  [...recall].map(([kind, { values, broken, gone }]) => ({
    kind,
    values,
    "no longer there": percent(broken, values),
    "no word of it left": percent(gone, values),
  })),
);

function reportLoss(what: string, texts: string[], shopWords?: Set<string>): void {
  const redacted = texts.map((text) => redact(text, shopWords));
  const changed = redacted.filter((text, index) => text !== texts[index]).length;
  const words = texts.flatMap(keysOf).length;
  const lost = words - redacted.flatMap(wordsLeft).length;
  console.log(
    `${what}: ${percent(changed, texts.length)} of ${texts.length} changed, ${percent(lost, words)} of words removed`,
  );
}

if (messagesFile)
  reportLoss(
    "Messages",
    rowsOf(messagesFile).map(({ text }) => text),
  );
if (catalogueFile) {
  const rows = parse<Record<string, string>>(readFileSync(catalogueFile), { columns: true });
  const titles = rows.flatMap(({ Title }) => (Title ? [Title] : []));
  const replies = titles.map((title) => `I added 2 × ${title} to your cart, for $1,249.90. Order 1042 is on its way.`);
  reportLoss("Replies naming a product", replies, new Set(titles.flatMap(keysOf)));
}
