import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { nearnessTo } from "@/lib/commerce/catalog/search/by-need";
import type { InterpreterContext } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { type FoundAddress, findAddress, findEmail, readHomeCountry } from "@/lib/understanding/link/address";
import { linkWords } from "@/lib/understanding/link/marks";
import { findOrderNumber } from "@/lib/understanding/link/order-number";
import { exactlyNamed } from "@/lib/understanding/link/products";
import { readShopTerms } from "@/lib/understanding/link/shop-terms";
import { is, isRealWord, isTelling, says, splitWords, typedAs } from "@/lib/understanding/link/words";
import { withPlainTitles } from "@/lib/understanding/parse/plain-titles";
import { type Request, requestsIn, type ScoredLabel, type TaggedWord } from "@/lib/understanding/parse/requests";
import { tagWords } from "@/lib/understanding/parse/tag";
import { WORDS } from "@/lib/understanding/words";
import { type Details, type Heard, type IntentTrait, intentOf, type Reads, spansOf } from "./heard";

/** A message, linked and parsed. */
export type Message = {
  requests: Request[];
  /** All of it as one request, under the labels of the first that asks for something. */
  whole: Request;
  /** The strongest report of fraud or threat in any part of it. */
  risk: ScoredLabel;
  hear(request: Request): Heard;
};

const ASKS_NOTHING = ["remark", "out_of_scope"];
/** Any after these are named as not done. */
const REQUESTS_READ = 12;
/** Words and marks. Prose of the longest length allowed has fewer, and a message of `1-1-1-` has 4,096. */
const WORDS_READ = 1100;
const BARE_NAME_WORDS = 4;
const UNSURE = 0.5;
const IN_PASSING = 0.45;
const NO_RISK: ScoredLabel = { intent: "risk", topic: "fraud", confidence: 0 };

export function certainly(intent: string, topic = ""): ScoredLabel[] {
  return [{ intent, topic, confidence: 1 }];
}

function intentsWith(trait: IntentTrait, features: readonly Reads[]): string[] {
  return features.flatMap(({ intentTraits }) => intentTraits?.[trait] ?? []);
}

/** "I was going to remove it, but" tells of something that the buyer no longer wants. */
function unlessGivenUp(request: Request, next: Request | undefined, features: readonly Reads[]): Request {
  const { words } = request;
  const isPast = words
    .slice(0, 4)
    .some((word, place) => is(word, WORDS.was) && says(words.slice(place + 1, place + 2), WORDS.goingTo));
  const rest = [...words, ...(next?.words ?? [])];
  const isChange = intentsWith("change", features).includes(intentOf(request));
  return isPast && isChange && says(rest, WORDS.but) ? { words, labels: certainly("remark") } : request;
}

/** Someone who goes on to ask how else to pay has told of fraud as their reason. Staff should see it, but it is no cause for a hold. */
function risksIn(requests: readonly Request[], features: readonly Reads[]): ScoredLabel[] {
  const last = requests.at(-1);
  const asksHowToPay =
    last && intentsWith("may_ask_to_pay", features).includes(intentOf(last)) && says(last.words, WORDS.paying);
  const most = asksHowToPay && requests.length > 1 ? IN_PASSING : 1;
  return requests.flatMap(({ labels }) =>
    labels.flatMap((label) =>
      label.intent === "risk" ? { ...label, confidence: Math.min(label.confidence, most) } : [],
    ),
  );
}

function partsOf({ parts, labels }: Request): ScoredLabel[] {
  return parts ?? labels.slice(0, 1);
}

function asOne(requests: readonly Request[], leader?: Request): Request {
  const names = (request: Request): boolean => request.words.some(({ role }) => role === "product");
  const asking = requests.filter((request) => !ASKS_NOTHING.includes(intentOf(request)));
  const lead = leader ?? asking.find(names) ?? asking[0] ?? requests[0];
  const [surest] = requests
    .filter(
      ({ labels }) => labels[0]?.intent === lead?.labels[0]?.intent && labels[0]?.topic === lead?.labels[0]?.topic,
    )
    .sort((one, other) => (other.labels[0]?.confidence ?? 0) - (one.labels[0]?.confidence ?? 0));
  return {
    words: requests.flatMap(({ words }) => words),
    labels: surest?.labels ?? certainly("nonsense"),
    parts: requests.flatMap(partsOf),
  };
}

function joined(requests: readonly Request[], features: readonly Reads[]): Request[] {
  const all: Request[] = [];
  for (const request of requests) {
    const earlier = all.at(-1);
    const goesOn = earlier && features.map(({ continues }) => continues?.(earlier, request)).findLast(Boolean);
    if (goesOn) all.splice(-1, 1, asOne([earlier, request], goesOn === true ? undefined : goesOn));
    else all.push(request);
  }
  const unread = all.slice(REQUESTS_READ);
  return [
    ...all.slice(0, REQUESTS_READ),
    ...(unread[0] ? [{ ...asOne(unread), labels: certainly("out_of_scope") }] : []),
  ];
}

function detailsIn(words: readonly TaggedWord[], text: string, found: FoundAddress | null): Details {
  const inAddress = (word: TaggedWord): boolean =>
    found !== null && word.start >= found.start && word.start < found.end;
  const others = words.filter((word) => !inAddress(word) && !word.typed.includes("@") && !word.marks.includes("sku"));
  const isModel = (word: TaggedWord): boolean =>
    (word.role === "product" && word.marks.includes("title")) || word.role === "value";
  const rest = others
    .filter((word) => !isModel(word))
    .map(
      (word, at, all) =>
        (word.start - (all[at - 1]?.end ?? 0) > 1 ? " " : text.slice(all[at - 1]?.end, word.start)) + word.typed,
    );
  return {
    orderNumber: findOrderNumber(rest.join("")),
    email: findEmail(typedAs(text, words))?.email,
    address: words.some(inAddress) ? found?.address : undefined,
  };
}

/** A few words with no grammar, of which the parser makes little, are what people type into a search box. */
function isBareName([only, another]: readonly Request[]): boolean {
  if (!only || another || only.words.length > BARE_NAME_WORDS || intentOf(only) === "nonsense") return false;
  // A slip for one of the shop's words is no greeting.
  if (only.words.every((word) => word.marks.includes("title") && !isRealWord(word) && !word.role)) return true;
  return (only.labels[0]?.confidence ?? 0) < UNSURE && only.words.every((word) => isTelling(word) && !word.role);
}

export async function hearMessage(
  app: Ctx,
  text: string,
  context: InterpreterContext,
  features: readonly Reads[],
): Promise<Message> {
  const [shop, currency, country] = await Promise.all([
    readShopTerms(app, text),
    readCurrency(app),
    readHomeCountry(app),
  ]);
  const { names } = shop;
  const linked = linkWords(text, splitWords(text).slice(0, WORDS_READ), shop);
  const address = findAddress(text, country);
  const parsed = requestsIn(
    linked,
    await tagWords(withPlainTitles(linked, names)),
    names,
    address ? [address] : [],
  ).map((request, at, all) => unlessGivenUp(request, all[at + 1], features));
  const risks = risksIn(parsed, features);

  // A title may read like anything, as "Thank You Card" does. One of a single word is left to the parser.
  const isName =
    isBareName(parsed) ||
    (linked.length > 1 &&
      exactlyNamed(text, names).some(
        ({ entry }) =>
          linked.every((word) => word.marks.includes("sku")) || entry.title.toLowerCase() === text.trim().toLowerCase(),
      ));
  const name: Request = { words: linked.map((word) => ({ ...word, role: "product" })), labels: certainly("fragment") };
  const requests = isName ? [name] : parsed.length > 0 ? joined(parsed, features) : [asOne([])];
  const isIdle = requests.every((request) => ASKS_NOTHING.includes(intentOf(request))) && linked.some(isTelling);
  const nearness = isIdle ? await nearnessTo(app, text) : 0;
  const waysOut = intentsWith("way_out", features);
  const remarks = requests.filter((request) => intentOf(request) === "remark");
  return {
    requests,
    whole: asOne(requests),
    risk: (!isName && risks.sort((one, other) => other.confidence - one.confidence)[0]) || NO_RISK,
    hear: ({ words, labels, parts = labels.slice(0, 1) }) => ({
      ...context,
      ...(labels[0] ?? NO_RISK),
      ...detailsIn(words, text, address),
      ...{ words, parts, names, currency, nearness, waysOut, before: [] },
      // The parser does not see every character, so a whole message is given as it was typed.
      text: words.length === linked.length ? text.trim() : typedAs(text, words),
      others: requests.filter((request) => !words.includes(request.words[0] as TaggedWord)).map(intentOf),
      after: requests.find((request) => (request.words[0]?.start ?? 0) >= (words.at(-1)?.end ?? 0))?.words ?? [],
      message: requests.flatMap((request) => request.words),
      spans: spansOf(words, text),
      asks: words.some(({ key }) => key.includes("?")),
      remarks: remarks.flatMap((remark) => remark.words).filter((word) => !words.includes(word)),
    }),
  };
}
