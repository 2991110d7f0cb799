import { LIMITS } from "@/lib/core/limits";
import type { Entity } from "@/lib/core/vocabulary/intents";
import type { RequestRecord } from "@/lib/core/vocabulary/reading";
import { numberIn } from "@/lib/understanding/link/numbers";
import { inShopWords } from "@/lib/understanding/link/shop-names";
import { isTelling } from "@/lib/understanding/link/words";
import type { TaggedWord } from "@/lib/understanding/parse/requests";
import type { Reading } from "./choose";
import type { Heard } from "./heard";

export function rounded(confidence: number): number {
  return Math.min(1, Math.round(confidence * 1000) / 1000);
}

const ENTITY_OF_ROLE: Record<string, Entity["kind"]> = {
  quantity: "quantity",
  min_price: "min_price",
  max_price: "max_price",
  option: "option",
  product: "reference",
  place: "reference",
  excluded: "exclusion",
  code: "discount_code",
};

/** An address is only noted as being there. */
export function entitiesOf({ spans, orderNumber, email, address }: Heard): Entity[] {
  const found: [Entity["kind"] | undefined, Entity["value"] | undefined][] = [
    ...spans.map(({ role, text, words }): (typeof found)[number] => [
      ENTITY_OF_ROLE[role],
      role === "quantity" ? numberIn(words) : text,
    ]),
    ["order_number", orderNumber],
    ["email", email],
    ["address", address && Object.keys(address).join(", ")],
  ];
  return found.flatMap(([kind, value]) => (kind && value !== undefined ? [{ kind, value }] : []));
}

/** Words that make one name are one link. */
function linksIn(words: readonly TaggedWord[]): RequestRecord["links"] {
  const links: RequestRecord["links"] = [];
  for (const [at, word] of words.entries()) {
    const { start, end, role, marks, spelling } = word;
    const last = links.at(-1);
    const meant = spelling && spelling.how !== "exact" && { readAs: inShopWords(spelling), how: spelling.how };
    if (last && spelling && spelling === words[at - 1]?.spelling && last.end === words[at - 1]?.end) last.end = end;
    else if (role || (spelling && isTelling(word))) links.push({ start, end, role, marks, ...meant });
  }
  return links;
}

/** For the trace: what a request's words were linked to, how its readings ranked, and whether one was acted on. */
export function recordOf({ words }: Heard, readings: readonly Reading[], used: boolean): RequestRecord {
  return {
    start: words[0]?.start ?? 0,
    end: words.at(-1)?.end ?? 0,
    links: linksIn(words).slice(0, LIMITS.linksRecorded),
    readings: readings.map(({ intent, commands, confidence }) => ({
      intent,
      commands: commands.slice(0, LIMITS.commandsPerTurn).map(({ type }) => type),
      confidence: rounded(confidence),
    })),
    used,
  };
}
