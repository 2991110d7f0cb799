import { isDeepStrictEqual } from "node:util";
import { isListedQuestion } from "@/lib/commerce/articles/queries/listed";
import { LIMITS } from "@/lib/core/limits";
import { escalationSetting } from "@/lib/core/settings/support";
import { truncate } from "@/lib/core/text";
import type { Command, CommandOf } from "@/lib/core/vocabulary/command";
import { type IntentName, isIntent, type ScoredIntent } from "@/lib/core/vocabulary/intents";
import { type AnyDeclaration, hasTrait, type Trait } from "@/lib/engine/feature";
import type { Interpreter, Understanding } from "@/lib/engine/interpreter";
import { readSetting } from "@/lib/platform/settings/read";
import { WORDS } from "@/lib/understanding/words";
import { type Reading, rankReadings, readAwaited } from "./choose/choose";
import { certainly, hearMessage, type Message } from "./choose/hear";
import { type Heard, intentOf, type Reads } from "./choose/heard";
import { entitiesOf, recordOf, rounded } from "./choose/record";
import { isTelling, says } from "./link/words";
import type { Request } from "./parse/requests";
import { tagsOf } from "./parse/weights";
import { taughtIntent } from "./teaching/lessons";

export type Features = readonly (AnyDeclaration & Reads)[];

/** A request, its ranked readings, and the commands that are acted on. */
type Part = { request: Request; heard: Heard; readings: Reading[]; chosen?: Reading; commands: Command[] };

/** The more a mistake would cost, the surer a reading must be. */
const LEAST_CONFIDENCE = { toLook: 0.3, toEdit: 0.6, toOffer: 0.12, ifAhead: 0.45 };
/** So many times as likely as the next reading. */
const AHEAD = 2.5;
const [EVEN, SURE] = [0.5, 0.9];
/** From here on a message is taken for a report of fraud and nothing else. */
const ONLY_RISK = 0.5;
const INTENTS_RECORDED = 3;
const RISK_KINDS = ["fraud", "account_takeover", "legal"] as const;

function does(features: Features, trait: Trait, { commands }: Pick<Reading, "commands">): boolean {
  return commands.some((command) => hasTrait(features, trait, command));
}

/** An unsure edit gives way to a look, which shows the product with its button. Anything else unsure is asked about. */
function choose(request: Request, heard: Heard, features: Features): Part {
  const readings = rankReadings(heard, request.labels, features);
  const [best, next] = readings;
  const isEdit = best !== undefined && does(features, "edits_cart", best);
  const isWellAhead = best && best.confidence >= Math.max(LEAST_CONFIDENCE.ifAhead, AHEAD * (next?.confidence ?? 0));
  const isSure =
    best && (isWellAhead || best.confidence >= (isEdit ? LEAST_CONFIDENCE.toEdit : LEAST_CONFIDENCE.toLook));
  const look = isEdit && next && next.confidence >= LEAST_CONFIDENCE.toOffer && does(features, "looks", next);
  const looks = readings.filter((reading) => does(features, "looks", reading));
  const anyLook = looks.reduce((sum, { confidence }) => sum + confidence, 0) >= LEAST_CONFIDENCE.toLook;
  const chosen = isSure ? best : look ? next : anyLook ? looks[0] : undefined;
  if (chosen) return { request, heard, readings, chosen, commands: chosen.commands };
  const offered = readings.filter(
    ({ confidence, commands }, at) =>
      confidence >= LEAST_CONFIDENCE.toOffer &&
      commands.length === 1 &&
      // Two readings of one command would get the same button.
      readings.findIndex((other) => other.commands[0]?.type === commands[0]?.type) === at,
  );
  const unclear: Command = {
    type: "unclear",
    guesses: request.labels
      .map(({ intent }) => intent)
      .filter(isIntent)
      .slice(0, INTENTS_RECORDED),
    readings: offered.slice(0, 2).flatMap(({ commands }) => commands),
  };
  return { request, heard, readings, commands: [unclear] };
}

function readParts({ requests, whole, hear }: Message, features: Features): Part[] {
  const awaited = readAwaited(hear(whole), features);
  if (awaited)
    return [{ request: whole, heard: hear(whole), readings: [awaited], chosen: awaited, commands: awaited.commands }];
  const parts: Part[] = [];
  for (const request of requests) {
    const before = parts.flatMap(({ commands }) => commands).filter(({ type }) => type !== "noted");
    parts.push(choose(request, { ...hear(request), before }, features));
  }
  return parts;
}

export function merged(commands: Command[], features: Features): Command[] {
  const all: Command[] = [];
  for (const command of commands) {
    const both = all.map((earlier) => features.map(({ merges }) => merges?.(earlier, command)).find(Boolean));
    const at = both.findIndex(Boolean);
    all[at < 0 ? all.length : at] = both[at] ?? command;
  }
  return all;
}

/** Beside a real request, small talk needs no answer of its own. But words that may have asked for something are named. */
function accountFor(parts: Part[], features: Features): { used: Part[]; commands: Command[] } {
  const isAnyOneSure = parts.some(
    (part) => (part.chosen?.confidence ?? 0) >= SURE && !does(features, "small_talk", part),
  );
  const mayBeChatter = ({ chosen, readings }: Part): boolean =>
    isAnyOneSure &&
    chosen !== undefined &&
    chosen.confidence < EVEN &&
    readings.some(({ sense }) => sense === "remark");
  const asking = parts.filter(
    (part) => part.commands.length > 0 && !does(features, "small_talk", part) && !mayBeChatter(part),
  );
  const offersARequest = ({ chosen, readings: [best] }: Part): boolean =>
    !chosen && best !== undefined && does(features, "edits_cart", best);
  const used =
    asking.length > 0
      ? asking
      : [
          parts.find(offersARequest) ??
            parts.find(({ chosen }) => chosen && chosen.sense !== "remark") ??
            parts[0] ??
            [],
        ].flat();
  const all = used.flatMap((part) => part.commands.map((command) => ({ part, command })));
  const distinct = all.filter(
    ({ command }, at) => all.findIndex((other) => isDeepStrictEqual(other.command, command)) === at,
  );
  const kept = distinct.slice(0, LIMITS.commandsPerTurn - 2);
  const missed = parts.filter(
    (part) =>
      distinct.slice(kept.length).some((each) => each.part === part) ||
      (part.commands.length === 0 && part.readings.slice(0, 1).some((best) => does(features, "edits_cart", best))) ||
      (asking.length > 0 &&
        (!part.chosen || part.chosen.intent === "out_of_scope") &&
        part.heard.words.filter(isTelling).length > 1),
  );
  const words = truncate(missed.map(({ heard }) => heard.text).join(" "), 200);
  const commands = merged(
    kept.map(({ command }) => command),
    features,
  );
  return { used, commands: words ? [...commands, { type: "not_taken_up", words }] : commands };
}

/** The intents that were acted on, then the parser's other guesses. */
function intentsOf(used: readonly Part[]): ScoredIntent[] {
  const acted = used.flatMap(({ chosen }) => {
    const name = [chosen?.intent, chosen?.commands[0]?.type].find(isIntent);
    return chosen && name ? { name, confidence: chosen.confidence } : [];
  });
  const guessed = (used[0]?.request.labels ?? []).flatMap(({ intent, confidence }) =>
    isIntent(intent) ? { name: intent, confidence } : [],
  );
  const all = [...acted.sort((one, other) => other.confidence - one.confidence), ...guessed];
  return all
    .filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
    .slice(0, Math.max(INTENTS_RECORDED, acted.length))
    .map(({ name, confidence }) => ({ name, confidence: rounded(confidence) }));
}

/**
 * The whole message under an intent that something else has decided, with the topic that the parser finds likeliest.
 * That it is near to some product no longer makes it a need.
 */
function under(message: Message, intent: IntentName): Message {
  const topic = message.whole.labels.find((label) => label.intent === intent)?.topic;
  const whole = { ...message.whole, labels: certainly(intent, topic) };
  const risk = { ...message.risk, confidence: Number(intent === "risk") };
  return { whole, requests: [whole], risk, hear: (request) => ({ ...message.hear(request), nearness: 0 }) };
}

/** A question that an article lists is that, whatever else it could mean and whatever the assistant has asked. */
function listedPart({ whole, hear }: Message, commands: Command[]): Part {
  const heard = hear(whole);
  const chosen = { sense: heard.intent, intent: heard.intent, commands, confidence: 1 };
  return { request: whole, heard, readings: [chosen], chosen, commands };
}

function understandingOf(parts: Part[], features: Features): Omit<Understanding, "interpreter"> {
  const { used, commands } = accountFor(parts, features);
  const isBare = ({ chosen }: Part): boolean =>
    chosen !== undefined &&
    (["affirm", "deny"].includes(chosen.intent) || (chosen.sense === "fragment" && !does(features, "opening", chosen)));
  return {
    intents: intentsOf(used),
    entities: used.flatMap(({ heard }) => entitiesOf(heard)),
    commands: commands.length > 0 ? commands : [{ type: "unclear", guesses: [] }],
    bare: used.every(isBare),
    answers:
      says(parts[0]?.heard.words.slice(0, 1) ?? [], WORDS.yesOrNo) ||
      used.every(({ chosen }) => chosen?.sense === "fragment"),
    requests: parts
      .slice(0, LIMITS.requestsRecorded)
      .map((part) => recordOf(part.heard, part.readings, part.chosen !== undefined && used.includes(part))),
  };
}

export function localInterpreter(features: Features): Interpreter {
  return async (app, text, context) => {
    const parsed = await hearMessage(app, text, context, features);
    const listed = (await isListedQuestion(app, text))
      ? features.map(({ listedQuestion }) => listedQuestion?.(text.trim())).find(Boolean)
      : undefined;
    const lesson = await taughtIntent(app, text, intentOf(parsed.whole), async (phrase) =>
      intentOf((await hearMessage(app, phrase, context, features)).whole),
    );
    const intent = listed?.type ?? lesson.intent;
    const message = intent ? under(parsed, intent) : parsed;
    const interpreter = { name: "local", version: tagsOf().version + lesson.version } as const;
    const read = understandingOf(listed ? [listedPart(message, [listed])] : readParts(message, features), features);

    const confidence = rounded(message.risk.confidence);
    if (confidence < (await readSetting(app, escalationSetting)).urgentConfidence) return { ...read, interpreter };
    const kind = RISK_KINDS.find((each) => each === message.risk.topic) ?? "fraud";
    const risk: CommandOf<"risk"> = { type: "risk", kind, confidence };
    const others = read.commands.filter((command) => !hasTrait(features, "small_talk", command));
    if (confidence < ONLY_RISK && others.length > 0)
      return { ...read, commands: [...others, risk], bare: false, interpreter };
    const intents = [{ name: "risk" as const, confidence }, ...read.intents.filter(({ name }) => name !== "risk")];
    return { ...read, intents: intents.slice(0, INTENTS_RECORDED), commands: [risk], bare: false, interpreter };
  };
}
