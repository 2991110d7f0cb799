import { inCatalogLanguage } from "@/lib/commerce/catalog/language";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { tryPhraseContract } from "@/lib/core/contracts/teaching";
import { type RequestRecord, type TextRange, withWords } from "@/lib/core/vocabulary/reading";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import type { Interpreter } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import type { NameIndex } from "@/lib/understanding/link/name-index";
import { linksOf, nameOf } from "@/lib/understanding/link/products";
import { readNames } from "@/lib/understanding/link/shop-terms";

const TITLES_SHOWN = 3;

/** Each run of words that the parser took for a product. */
function namesIn(text: string, requests: readonly RequestRecord[]): string[] {
  const runs: TextRange[] = [];
  for (const { start, end } of requests.flatMap(({ links }) => links).filter(({ role }) => role === "product")) {
    const last = runs.at(-1);
    if (last && start - last.end <= 1) last.end = end;
    else runs.push({ start, end });
  }
  return [...new Set(runs.map(({ start, end }) => text.slice(start, end)))];
}

function titlesFitting(words: string, names: NameIndex): string[] {
  const links = linksOf(nameOf(words, names), names).slice(0, TITLES_SHOWN);
  return links.filter(({ cost }) => cost === links[0]?.cost).map(({ entry }) => entry.title);
}

/** How a phrase would be understood at the start of a conversation. */
export async function tryPhrase(
  app: Ctx,
  text: string,
  interpret: Interpreter,
): Promise<ResponseOf<typeof tryPhraseContract>> {
  const { intents, entities, commands, requests, interpreter } = await speaking(await servedSpeech(app), () =>
    interpret(app, text, { state: EMPTY_STATE, goals: [], turn: null }),
  );
  const names = await readNames(app);
  return {
    intents,
    entities,
    currency: await readCurrency(app),
    commands: commands.map(({ type }) => type),
    requests: withWords(requests, text),
    products: await inCatalogLanguage(app, async () =>
      namesIn(text, requests).map((words) => ({ words, titles: titlesFitting(words, names) })),
    ),
    interpreter,
  };
}
