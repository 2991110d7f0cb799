import { speech } from "@/lib/core/languages/speech";
import { startThread } from "@/lib/platform/models/thread";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { LinkedWord } from "@/lib/understanding/link/marks";
import { inputOf, type ParserInput } from "./input";
import { weightsFolder } from "./weights";

/** For one word: the chance that a request begins there, and of each label and role in the order of tags.json. */
export type Chances = { begins: number; labels: Float32Array; roles: Float32Array };

/** A long message is read in parts of about the length that training saw, so other messages get their turn between. */
const WINDOW = 64;
/** Many messages are alike. */
const REMEMBERED = 500;

type Parser = { thread?: (input: ParserInput) => Promise<Chances[]>; recent: Map<string, Chances[]> };

async function tagWindow(words: readonly LinkedWord[]): Promise<Chances[]> {
  const name = speech().language.grammar.parser;
  const parser = oncePerProcess(`parser:${name}`, (): Parser => ({ recent: new Map() }));
  const { recent } = parser;
  const input = inputOf(words);
  const key = JSON.stringify(input);
  parser.thread ??= startThread("lib/understanding/parse/parser-worker.mjs", weightsFolder(name));
  const chances =
    recent.get(key) ??
    (await parser.thread(input).catch((error: unknown) => {
      // The turn is tried again, and then gets a new thread.
      parser.thread = undefined;
      throw error;
    }));
  recent.delete(key);
  recent.set(key, chances);
  if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value ?? "");
  return chances;
}

export async function tagWords(words: readonly LinkedWord[]): Promise<Chances[]> {
  const all: Chances[] = [];
  while (all.length < words.length) {
    const ahead = words.slice(all.length, all.length + WINDOW);
    const isLast = all.length + WINDOW >= words.length;
    const stop = isLast ? -1 : ahead.findLastIndex(({ key }) => /^[.?!\n]/.test(key));
    all.push(...(await tagWindow(stop > WINDOW / 4 ? ahead.slice(0, stop + 1) : ahead)));
  }
  return all;
}
