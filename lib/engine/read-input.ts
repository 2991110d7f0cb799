import { parseJson } from "@/lib/core/json";
import { type Speech, speech } from "@/lib/core/languages/speech";
import { LIMITS } from "@/lib/core/limits";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Trigger } from "@/lib/core/vocabulary/decision";
import { type Annotation, type Input, isAnnotation } from "@/lib/core/vocabulary/events";
import type { State } from "@/lib/core/vocabulary/state";
import { QUESTION_MARK } from "@/lib/core/vocabulary/subjects";
import type { Ctx } from "@/lib/platform/context";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { speechFor } from "@/lib/platform/languages/speaking";
import type { Assistant } from "./feature";
import type { Understanding } from "./interpreter";
import type { Loaded } from "./load";
import { asOnPage } from "./product-page";
import { asQuoted } from "./quotation";

export type Reading = { trigger: Trigger; understanding: Understanding | null; reconsider?(): Promise<Reading> };

type Message = Exclude<Input, Annotation>;

/** What is read as if it had been typed: a caption too, and the address of a shared place. */
function wordsIn(input: Message, { question }: State): string | undefined {
  if ("text" in input) return input.text;
  if ("location" in input) return input.location.address;
  if ("file" in input) return input.caption;
  // A photo that was asked for is the whole answer.
  return "photo" in input && question?.fill?.expects !== "photo" ? input.photo.caption : undefined;
}

function triggerWithoutWords(input: Message, { parse, commandOfForm }: Assistant): Trigger {
  if ("confirm" in input) return { kind: "confirm" };
  if ("dismiss" in input) return { kind: "dismiss" };
  if ("choice" in input) return { kind: "tap", commands: [parse(parseJson(input.choice)) ?? { type: "stale_input" }] };
  if ("form" in input) return { kind: "tap", commands: [commandOfForm(input.form, input.values)] };
  if ("file" in input) return { kind: "tap", commands: fileCommands(input, false) };
  if ("photo" in input)
    return {
      kind: "tap",
      commands: [{ type: "answer", text: input.photo.caption ?? "", attachmentId: input.photo.attachmentId }],
    };
  const what = "unsupported" in input ? input.unsupported.slice(0, 60) : "map_pin";
  return { kind: "tap", commands: [{ type: "unsupported_input", what }] };
}

function fileCommands(input: Message, captioned: boolean): Command[] {
  if ("file" in input) return [{ type: "file_sent", kind: input.file.type, outcome: input.file.outcome, captioned }];
  return "photo" in input ? [{ type: "file_sent", kind: "photo", outcome: "kept", captioned }] : [];
}

function triggerOfWords(
  input: Message,
  words: string,
  { commands, bare, answers, intents }: Understanding,
  assistant: Assistant,
): Trigger {
  const aboutFile = fileCommands(input, true);
  // A caption that asks for nothing only describes its file.
  const requests =
    aboutFile.length > 0 ? commands.filter((command) => !assistant.has("small_talk", command)) : commands;
  if (aboutFile.length > 0 && requests.length === 0) return triggerWithoutWords(input, assistant);
  return {
    kind: "words",
    commands: [...aboutFile, ...requests].slice(0, LIMITS.commandsPerTurn),
    bare,
    answers,
    asks: QUESTION_MARK.test(words),
    confidence: intents[0]?.confidence ?? 0,
  };
}

/** The language that the buyer has chosen or gone over to. Nothing that is sent under a hold changes it. */
function languageWanted({ trigger, understanding }: Reading): string | undefined {
  if (!("commands" in trigger)) return undefined;
  return trigger.commands.find((command) => command.type === "set_language")?.language ?? understanding?.language;
}

/** The speech to answer in: the one under way, unless the buyer wants another language and the shop serves it. */
export async function speechAfter(app: Ctx, reading: Reading): Promise<Speech> {
  const wanted = languageWanted(reading);
  const other = (await shopLanguages(app)).find(({ code }) => code === wanted && code !== speech().language.code);
  return other ? speechFor(app, other.code) : speech();
}

/** Turns a saved input into what flows understand. Words sent under a hold are read for the record only. */
export async function readInput(
  app: Ctx,
  assistant: Assistant,
  {
    input: event,
    actor,
    state,
    goals,
    quoted,
    page,
    paused,
  }: Pick<Loaded, "input" | "actor" | "state" | "goals" | "quoted" | "page" | "paused">,
): Promise<Reading> {
  const { position, session, held, body } = event;
  const { signal, input } = body;
  if (signal) return { trigger: { kind: "signal", signal }, understanding: null };
  if (!input) return { trigger: { kind: "inert" }, understanding: null };
  if (isAnnotation(input)) return { trigger: { kind: "annotation" }, understanding: null };
  const words = wordsIn(input, state);
  if (!words) return { trigger: held ? { kind: "inert" } : triggerWithoutWords(input, assistant), understanding: null };
  const at = { page, session, now: app.now().toISOString() };
  const understanding = await assistant.interpret(app, words, {
    state: quoted ? asQuoted(state, quoted, at) : asOnPage(state, at, assistant),
    goals,
    held: held || paused.hold !== null,
    turn: { ...actor, position },
  });
  const readingOf = ({ reconsider, ...read }: Understanding): Reading => ({
    trigger: held ? { kind: "inert" } : triggerOfWords(input, words, read, assistant),
    understanding: read,
    reconsider: reconsider && (async () => readingOf(await reconsider())),
  });
  return readingOf(understanding);
}
