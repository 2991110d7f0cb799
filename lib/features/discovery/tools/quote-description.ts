import { withoutBoilerplate } from "@/lib/commerce/catalog/queries/boilerplate";
import { readProducts } from "@/lib/commerce/catalog/queries/products";
import { speech } from "@/lib/core/languages/speech";
import type { WordList } from "@/lib/core/languages/word-lists";
import { fold, speltOut, truncate } from "@/lib/core/text";
import type { ProductRecord } from "@/lib/core/vocabulary/catalog";
import { tool } from "@/lib/engine/tool";
import { type Aspect, FROM_FIELDS } from "@/lib/features/discovery/commands";
import { WORDS } from "@/lib/features/discovery/words";
import type { Ctx } from "@/lib/platform/context";
import { encode, similarity } from "@/lib/platform/models/encoder";
import { numberIn } from "@/lib/understanding/link/numbers";
import { readNames } from "@/lib/understanding/link/shop-terms";
import { inParts, is, isAmong, isTelling, says, splitWords, stemsIn, type Word } from "@/lib/understanding/link/words";
import { WORDS as GENERAL } from "@/lib/understanding/words";

/** Unless it `answers`, the quote is only the nearest that the listing has. */
export type Quoted = { quote: string | null; answers: boolean };

const QUOTED_SENTENCES = 2;
const QUOTE_CHARACTERS = 360;
const SENTENCES_ENCODED = 12;
/** Cosines: a sentence this near answers by its meaning alone, and one this far is on another matter. One that lacks the form of an answer must be nearer. */
const MEANING = { answers: 0.5, unrelated: 0.2, withoutItsForm: 0.35 };
/** A second sentence is quoted if it is no further than this behind the first. */
const BEHIND_BEST = 0.3;
/** So many words may stand between a count and what it counts. */
const COUNT_REACH = 4;

/** For each point: the form that an answer takes, and the words that tell it in a comparison or a loosely put question. */
const POINTS: Partial<Record<Aspect | "origin", { told: WordList; asked?: WordList }>> = {
  size: { told: WORDS.sizeTold, asked: WORDS.sizeAsked },
  capacity: { told: WORDS.capacityTold, asked: WORDS.capacityAsked },
  weight: { told: WORDS.weightTold, asked: WORDS.weightAsked },
  duration: { told: WORDS.durationTold, asked: WORDS.durationAsked },
  material: { told: WORDS.materialTold, asked: WORDS.materialAsked },
  origin: { told: WORDS.originTold, asked: WORDS.originAsked },
  care: { told: WORDS.careTold },
};

/** Whether a text of the catalogue's has the form of an answer. Undefined where the question has no such point. */
function formsFor(aspect: Aspect | undefined, words: readonly Word[]): ((text: string) => boolean) | undefined {
  const points =
    aspect === "detail"
      ? Object.values(POINTS).filter(({ asked }) => asked && words.some((word) => isAmong(word, asked)))
      : [(aspect && POINTS[aspect]) ?? []].flat();
  const { catalogLanguage } = speech();
  return points[0] && ((text) => points.some(({ told }) => told.has(speltOut(fold(text)), catalogLanguage)));
}

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

function sentencesOf(text: string): string[] {
  return [...segmenter.segment(text)].flatMap(({ segment }) => segment.trim() || []);
}

/** "Washable" is asked and "wash" is written. */
function isAkin(one: string, other: string): boolean {
  const root = (word: string): string => word.replace(WORDS.derivedEnding.pattern(speech().catalogLanguage), "");
  return one === other || (root(one).length > 3 && root(one) === root(other));
}

/** For "how many bracelets": whether a number stands just before that word, or with none named, before a word of the title. */
function givesTheCount(text: string, question: readonly Word[], own: ReadonlySet<string>): boolean {
  const at = question.findIndex((word) => is(word, WORDS.many));
  const next = question[at + 1];
  const counted = next && isTelling(next) ? new Set([next.stem]) : own;
  const words = at < 0 ? [] : splitWords(text);
  return words.some(
    ({ stem }, place) =>
      counted.has(stem) && numberIn(words.slice(Math.max(0, place - COUNT_REACH), place)) !== undefined,
  );
}

/** What "how long is the cable on it" measures. A length that the listing gives for something else is no answer. */
function partsIn(words: readonly Word[]): string[] {
  return words.flatMap((word, at) => {
    const isPart =
      says(words.slice(Math.max(0, at - 2), at), GENERAL.the, WORDS.its) && is(words[at + 1], WORDS.partOn);
    return isPart && !Object.values(POINTS).some(({ asked }) => asked && isAmong(word, asked)) ? word.stem : [];
  });
}

async function answering(
  app: Ctx,
  product: ProductRecord,
  question: string,
  aspect: Aspect | undefined,
): Promise<Quoted> {
  const own = new Set(stemsIn(product.title));
  const typed = splitWords(question).flatMap((word) => inParts(word));
  const spelt = (await readNames(app)).spell(typed);
  // The words that name the product, by a synonym or a slip too, ask nothing of it.
  const words = typed.filter(({ stem }, at) => !own.has(stem) && !spelt[at]?.stems.every((each) => own.has(each)));
  // Some words alone would match a sentence on another matter: "dishwasher safe" must not find "oven safe".
  const asked = words.filter((word) => isTelling(word) && !isAmong(word, WORDS.saysLittle)).map(({ stem }) => stem);
  const tells = formsFor(aspect, words);
  const parts = partsIn(typed).filter((stem) => asked.includes(stem));
  const fields = [...(tells?.(product.title) ? [`${product.title}.`] : []), ...product.tags];
  const byWords = [...sentencesOf(product.description), ...fields]
    .map((text, at) => {
      const stems = stemsIn(text);
      const shared = asked.filter((word) => stems.some((each) => isAkin(word, each))).length / (asked.length || 1);
      const fits = (tells?.(text) ?? false) || givesTheCount(text, typed, own);
      const isOfThePart = parts.every((part) => stems.some((each) => isAkin(part, each)));
      return {
        text,
        at,
        shared,
        fits,
        isOfThePart,
        score: 0.6 * shared + (fits ? 0.4 : 0) - (fields.includes(text) ? 0.25 : 0),
      };
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, SENTENCES_ENCODED);
  const point = words.map(({ typed }) => typed).join(" ");
  // Beside an answer from the fields, only a sentence that has the very words adds anything.
  const texts = aspect && FROM_FIELDS.includes(aspect) ? [] : [point, ...byWords.map(({ text }) => text)];
  const [sought, ...vectors] = (await encode(app, texts)) ?? [];
  const scored = byWords
    .map((each, at) => {
      const meaning = sought && vectors[at] ? similarity(sought, vectors[at]) : 0;
      // A tag says nothing more than its own words, so it must have all that were asked.
      const isOnThePoint = fields.includes(each.text)
        ? each.shared === 1
        : each.shared >= 0.5 || meaning >= MEANING.answers;
      const answers = (each.fits && each.isOfThePart) || isOnThePoint;
      return {
        ...each,
        answers,
        score: each.score + meaning,
        isNear: each.fits || each.shared > 0 || meaning >= (tells ? MEANING.withoutItsForm : MEANING.unrelated),
      };
    })
    .filter(({ answers, isNear, text }) => answers || (isNear && !fields.includes(text)))
    .sort((one, other) => Number(other.answers) - Number(one.answers) || other.score - one.score);
  const best = scored
    .filter(
      ({ score, text }, at) => at === 0 || (score >= (scored[0]?.score ?? 0) - BEHIND_BEST && !fields.includes(text)),
    )
    .slice(0, QUOTED_SENTENCES);
  const quote = best.toSorted((one, other) => one.at - other.at).map(({ text }) => text);
  return { quote: truncate(quote.join(" "), QUOTE_CHARACTERS) || null, answers: best[0]?.answers ?? false };
}

/** The shop's own words on a question, or with no question how the description opens. */
export const quoteDescription = tool(
  async (
    { app },
    { productId, question, aspect }: { productId: string; question: string | null; aspect?: Aspect },
  ): Promise<Quoted> => {
    const [product] = await readProducts(app, [productId]);
    if (product && question !== null) return answering(app, product, question, aspect);
    const own = await withoutBoilerplate(app, productId, sentencesOf(product?.description ?? ""));
    return { quote: truncate(own.join(" "), QUOTE_CHARACTERS) || null, answers: true };
  },
);
