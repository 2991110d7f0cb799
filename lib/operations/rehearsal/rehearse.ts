import { NO_SUCH_ARTICLE, translationsOf } from "@/lib/commerce/articles/edit";
import type { BodyOf } from "@/lib/core/contracts/contract";
import type { Rehearsal, rehearseContract } from "@/lib/core/contracts/rehearsal";
import { ENGLISH } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { type ChangedReply, type Draft, progressNote, type RehearsedCheck } from "@/lib/core/vocabulary/rehearsal";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { publish } from "@/lib/platform/live/publish";
import { yieldToEventLoop } from "@/lib/platform/pace";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { checkLesson } from "@/lib/understanding/teaching/phrases";
import { checkSynonym } from "@/lib/understanding/teaching/synonyms";
import { answerBothWays, saySame } from "./answer-again";
import { type Check, describeCheck, readChecks } from "./checks";
import { meets } from "./expectations";
import { keyOf, latestTyped, type PastTurn, readPastTurns } from "./past-turns";
import { mayReach } from "./reach";
import { type Answered, redactAnswers } from "./redact-answers";

/** So many turns are read, answered and redacted before the next, which bounds the memory and paces the progress. */
const BATCH = 25;

/** One can use the parser's thread while the other uses the encoder's. A buyer's message waits behind no more than these. */
const AT_ONCE = 2;

type Row = Answered & { check?: Check };

const BUSY = {
  ...refuse("rate_limited", "too_many_rehearsals", "Other rehearsals are running. Try again when one has ended."),
  retryAfterSeconds: 15,
};
const STOPPED = refuse("unavailable", "rehearsal_stopped", "The rehearsal was stopped before its end.");

/** As it would be saved, or the reason why it would not be. */
async function checkDraft(ctx: Ctx, { article: given, ...typed }: Draft): Promise<Result<Draft>> {
  const held = given?.id === undefined ? [] : await translationsOf(ctx, given.id);
  if (!held) return NO_SUCH_ARTICLE;
  const article = given && { ...given, translations: given.translations ?? held };
  const phrase = typed.phrase && checkLesson(typed.phrase);
  if (phrase?.ok === false) return phrase;
  const synonym = typed.synonym && (await checkSynonym(ctx, typed.synonym));
  if (synonym?.ok === false) return synonym;
  return ok({ article, phrase: phrase?.value, synonym: synonym?.value });
}

function verdictOn(check: Check, { before, after }: Answered): RehearsedCheck["verdict"] {
  if (meets(before, check)) return meets(after, check) ? "passing" : "broken";
  return meets(after, check) ? "mended" : "failing";
}

function withCheck(
  shown: ChangedReply,
  row: Row,
  redactor: Redactor,
): { shown: ChangedReply; row: Row; check?: RehearsedCheck } {
  const { check } = row;
  return {
    shown,
    row,
    check: check && { ...shown, ...describeCheck(check, redactor), verdict: verdictOn(check, row) },
  };
}

/** Null where the draft changes nothing and no check asks. */
async function replayOne(app: Ctx, draft: Draft, turn: PastTurn, check?: Check): Promise<Row | null> {
  await yieldToEventLoop();
  const spoken = await servedSpeech(app, turn.scene.locale ?? ENGLISH.code);
  if (!check && !(await speaking(spoken, () => mayReach(app, turn, draft)))) return null;
  const answers = await answerBothWays(app, turn, draft);
  return check || !saySame(answers) ? { turn, check, ...answers } : null;
}

async function replayAll(app: Ctx, draft: Draft, progressId: string, stop: AbortSignal): Promise<Result<Rehearsal>> {
  const recent = new Map((await latestTyped(app)).map((address) => [keyOf(address), address]));
  const checks = new Map((await readChecks(app)).map((check) => [keyOf(check), check]));
  const addresses = [...new Map([...recent, ...checks]).values()];
  const isRecent = ({ input }: PastTurn): boolean => recent.has(keyOf(input));
  const result: Rehearsal = { replayed: 0, changed: [], checks: [] };
  for (let done = 0; done < addresses.length; done += BATCH) {
    if (stop.aborted || app.stopping.aborted) return STOPPED;
    publish(app, progressNote({ progressId, done, total: addresses.length }));
    const turns = await readPastTurns(app, addresses.slice(done, done + BATCH));
    const rows: Row[] = [];
    for (let at = 0; at < turns.length; at += AT_ONCE) {
      const some = turns
        .slice(at, at + AT_ONCE)
        .map((turn) => replayOne(app, draft, turn, checks.get(keyOf(turn.input))));
      rows.push(...(await Promise.all(some)).filter((row) => row !== null));
    }
    result.replayed += turns.filter(isRecent).length;
    for (const { shown, row, check } of await redactAnswers(app, rows, withCheck)) {
      if (isRecent(row.turn) && !saySame(row)) result.changed.push(shown);
      if (check) result.checks.push(check);
    }
  }
  publish(app, progressNote({ progressId, done: addresses.length, total: addresses.length }));
  return ok(result);
}

/** What would change if the draft were saved. It writes nothing, and ends early once nobody waits for it. */
export async function rehearse(
  app: Ctx,
  { progressId = app.newId("rehearsal"), ...typed }: BodyOf<typeof rehearseContract>,
  stop: AbortSignal,
): Promise<Result<Rehearsal>> {
  const draft = await checkDraft(app, typed);
  if (!draft.ok) return draft;
  const running = app.services.rehearsals;
  if (running.count >= LIMITS.rehearsalsAtOnce) return BUSY;
  running.count++;
  return replayAll(app, draft.value, progressId, stop).finally(() => running.count--);
}
