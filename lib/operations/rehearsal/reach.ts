import { isListedQuestion } from "@/lib/commerce/articles/queries/listed";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import type { Ctx } from "@/lib/platform/context";
import { synonymWords } from "@/lib/understanding/link/shop-names";
import { isTelling, splitWords } from "@/lib/understanding/link/words";
import { isNearPhrase } from "@/lib/understanding/teaching/lessons";
import type { PastTurn } from "./past-turns";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Of the message, and of what its turn did, which may have used the words of an earlier one. */
function stemsAround({ input, recorded }: PastTurn): Set<string> {
  const texts = new Set(textsIn([input.body.text, recorded.commands, recorded.toolInputs]));
  return new Set([...texts].flatMap((text) => splitWords(text).map(({ stem }) => stem)));
}

/** A turn that was helped without looking for an article can need one today, so a word of its headings is enough too. */
async function articleMayReach(
  app: Ctx,
  { input: { body }, recorded }: PastTurn,
  article: NonNullable<Draft["article"]>,
): Promise<boolean> {
  if (recorded.failed || recorded.soughtArticle) return true;
  const headings = [article, ...(article.translations ?? [])].flatMap(({ title, questions }) => [title, ...questions]);
  const words = splitWords(headings.join("\n")).filter(isTelling);
  const stems = new Set(words.map(({ stem }) => stem));
  return (
    splitWords(body.text).some(({ stem }) => stems.has(stem)) ||
    (await isListedQuestion(app, body.text)) ||
    isListedQuestion({ ...app, draft: { article } }, body.text)
  );
}

/**
 * Whether a message is worth answering twice. The parser and the encoder take tens of milliseconds over one that they
 * do not remember, and a draft has nothing to do with most. It errs towards yes: only the answers say what changes.
 */
export async function mayReach(app: Ctx, turn: PastTurn, { article, phrase, synonym }: Draft): Promise<boolean> {
  if (synonym) {
    const around = stemsAround(turn);
    if (synonymWords(synonym.phrase).every(({ stem }) => around.has(stem))) return true;
  }
  if (article && (await articleMayReach(app, turn, article))) return true;
  return phrase !== undefined && isNearPhrase(app, turn.input.body.text, phrase);
}
